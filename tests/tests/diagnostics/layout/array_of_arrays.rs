use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    pub gids: [[u8; 16]; 2],
}

fn main() {}
