use ib_layout::IbLayout;

#[derive(IbLayout)]
pub struct Route {
    #[ib(nested)]
    pub header: Header,
    pub dlid: u16,
}

#[derive(IbLayout)]
pub struct Header {
    pub version: u16,
}

fn main() {
    let _ = Route::HEADER.then(Route::DLID);
}
