mod route {
    #[derive(ib_layout::IbLayout)]
    pub struct Route {
        dlid: u16,
    }
}

fn main() {
    let _ = route::RouteWire::default().dlid();
}
