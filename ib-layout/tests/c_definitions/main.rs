//! Layouts against C definitions that others wrote, compiled by gcc: reads and writes of every field.

#[path = "../../../ib-mad-types/examples/mlx5_completion/cqe.rs"]
mod cqe;
mod linux;
mod mlx5;
mod probe;
