//! Which functions a field has, and the names and comments that the user gives it.

use std::net::Ipv6Addr;

use ib_layout::IbLayout;
use ib_layout::c_header::CHeader;

use crate::mixed_layouts;
use crate::toolchain::{COMPILERS, Project, STRICT};

#[derive(IbLayout)]
#[ib(join(name = both, ty = u64, parts(r#type, st_mtime)))]
struct Peer {
    s6_addr: Ipv6Addr,
    st_mtime: u32,
    r#type: u32,
}

fn peer() -> CHeader {
    CHeader::new("net").layout(Peer::SCHEMA).clone()
}

#[test]
fn nothing_writes_a_read_only_or_fixed_field() {
    let header = mixed_layouts::header();
    for (layout, field) in [
        ("status", "code"),
        ("status", "text"),
        ("status", "three"),
        ("greeting", "magic"),
        ("greeting", "plain"),
        ("version", "major"),
    ] {
        let has = |verb| header.contains(&format!("ibl_{layout}_{verb}_{field}("));
        let found = ["get", "host_get", "set", "host_set", "edit"].map(has);
        assert_eq!(found, [true, true, false, false, false], "{layout}.{field}");
    }
}

#[test]
fn a_header_has_only_the_helpers_that_it_needs() {
    let (plain, mixed) = (peer().generate().unwrap(), mixed_layouts::header());
    for word in ["double", "swap_words_le", "_init(", "_validate("] {
        assert!(!plain.contains(word) && mixed.contains(word), "{word}");
    }
}

/// Another hash would keep a header from being included beside a released one.
#[test]
fn the_helpers_keep_their_released_guard() {
    let header = CHeader::new("ibl").generate().unwrap();
    assert!(header.contains("#ifndef IBL_SUPPORT_C0026928_\n"));
}

#[test]
fn a_bad_field_or_name_is_an_error() {
    let error = |header: &mut CHeader| header.generate().unwrap_err().to_string();
    assert_eq!(
        error(peer().comment_field(Peer::SCHEMA, "port", "")),
        "layout `Peer` has no field `port`"
    );
    assert_eq!(
        error(peer().rename_member(Peer::SCHEMA, "both", "x")),
        "layout `Peer` has no field `both`"
    );
    assert_eq!(
        error(peer().rename_member(Peer::SCHEMA, "r#type", "st_mtime")),
        "field `Peer.st_mtime` and field `Peer.type` would both be `st_mtime` in C: rename one"
    );
    for name in ["", "1st", "a; int b"] {
        let message = error(peer().rename_member(Peer::SCHEMA, "type", name));
        assert!(message.starts_with(&format!("field `Peer.type` cannot be called {name:?} in C")));
    }
}

#[test]
#[ignore = "needs gcc, g++ and clang"]
fn renamed_members_avoid_libc_and_comments_stay_comments() {
    let mut renamed = peer();
    renamed
        .rename_member(Peer::SCHEMA, "s6_addr", "address")
        .rename_member(Peer::SCHEMA, "st_mtime", "seen");
    let commented = (renamed.clone())
        .comment_field(Peer::SCHEMA, "both", "Two words.\r\n*/ oops /* ??/\n/\\")
        .generate()
        .unwrap();
    assert!(commented.contains("/** Two words. */\n"));
    let compile = |header: &str, compiler: &str| {
        Project::new(header)
            .write("other.h", renamed.generate().unwrap())
            .write(
                "main.c",
                "#define _DEFAULT_SOURCE 1\n#include <netinet/in.h>\n#include <sys/stat.h>\n\
                 #include \"header.h\"\n#include \"other.h\"\n\
                 size_t f(const struct net_peer_host *p) { return p->seen + net_peer_host_get_st_mtime(p) \
                 + offsetof(struct net_peer_bits, address); }\n",
            )
            .try_run(&format!("{compiler} {STRICT} -fsyntax-only main.c"), &[])
    };
    for compiler in COMPILERS {
        compile(&commented, compiler).unwrap();
    }
    let errors = compile(&peer().generate().unwrap(), COMPILERS[0]).unwrap_err();
    assert!(errors.contains("s6_addr"), "{errors}");
}

#[test]
#[ignore = "needs gcc, g++ and clang"]
fn float_constants_arrive_unchanged() {
    let singles = [0.1, -0.0, f32::MAX, 1e-45, f32::NEG_INFINITY, f32::NAN];
    let doubles = [-0.1, 3.0, f64::MIN_POSITIVE, f64::INFINITY];
    let (mut header, mut body, mut expected) = (CHeader::new("net"), String::new(), Vec::new());
    for (n, value) in singles.into_iter().enumerate() {
        header.constant("Single", &n.to_string(), value);
        body += &format!("PUT(NET_SINGLE_{n})");
        expected.extend(value.to_ne_bytes());
    }
    for (n, value) in doubles.into_iter().enumerate() {
        header.constant("Double", &n.to_string(), value);
        body += &format!("PUT(NET_DOUBLE_{n})");
        expected.extend(value.to_ne_bytes());
    }
    let project = Project::new(&header.generate().unwrap());
    let main = format!(
        "#include <stdio.h>\n#include \"header.h\"\n\
         #define PUT(x) {{ __typeof__(x) it = x; fwrite(&it, sizeof it, 1, stdout); }}\n\
         int main(void) {{ {body} }}\n"
    );
    project.write("main.c", main);
    for compiler in COMPILERS {
        project.run(&format!("{compiler} {STRICT} -o main main.c"));
        assert_eq!(
            project.run_with_input("./main", &[]),
            expected,
            "{compiler}"
        );
    }
}
