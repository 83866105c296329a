//! Compiles the contenders that are written in C.

fn main() {
    println!("cargo::rerun-if-changed=c");
    #[cfg(feature = "peers")]
    {
        cc::Build::new()
            .files(["c/bitfields.c", "c/libibmad.c", "c/mlx5.c"])
            .warnings_into_errors(true)
            .compile("contenders");
        println!("cargo::rustc-link-lib=ibmad");
    }
}
