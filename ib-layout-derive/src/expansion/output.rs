const _: () = {
    use ::ib_layout::__private as __ib;
    static __SCHEMA: __ib::ValueSchema = __ib::newtype(
            "Lid",
            <u16 as __ib::IbValue>::SCHEMA,
        )
        .parse({
            use __ib::NoFromStr as _;
            __ib::Own::<Lid>::PARSE
        })
        .finish();
    #[doc(hidden)]
    pub struct __Codec;
    impl __Codec {
        #[inline(always)]
        pub const fn decode(self, raw: __ib::u128) -> Lid {
            Lid(<u16 as __ib::IbValue>::__CODEC.decode(raw))
        }
        #[inline(always)]
        pub const fn encode(self, value: Lid) -> __ib::u128 {
            <u16 as __ib::IbValue>::__CODEC.encode(value.0)
        }
    }
    impl __ib::IbValue for Lid {
        const SCHEMA: &'static __ib::ValueSchema = &__SCHEMA;
        type __Codec = __Codec;
        const __CODEC: __Codec = __Codec;
        #[inline(always)]
        fn __decode(raw: __ib::u128) -> Self {
            __Codec.decode(raw)
        }
        #[inline(always)]
        fn __encode(&self) -> __ib::u128 {
            __Codec.encode(__ib::copy(self))
        }
    }
    impl Lid {}
    __ib::check_newtype_bits(&__SCHEMA, <u16 as __ib::IbValue>::SCHEMA);
};
::ib_layout::__derive_zerocopy! {
    [] ":: ib_layout :: __zerocopy" #[doc =
    "`Port` as big-endian bytes, with an accessor for each field.\n\n| Bit | Width | Field | Type |\n|--:|--:|---|---|\n| 0 |  | `lid` | `Lid` |\n|  | 3 | `state` | `u8` |\n|  | 5 | reserved |  |\n|  | 16 | `lanes` | `[u8; 4]` |\n|  |  | `counters` | `Counters` |\n"]
    #[derive(::core::clone::Clone, ::core::marker::Copy, ::core::cmp::PartialEq,
    ::core::cmp::Eq, ::core::hash::Hash)] #[repr(transparent)] pub struct PortWire(#[doc
    = r" The bytes, as they travel."] pub [::core::primitive::u8; 9]);
}
const _: () = {
    use ::ib_layout::__private as __ib;
    static __SCHEMA: __ib::Schema = __ib::schema(
        &__ib::place(
            "Port",
            4,
            [
                __ib::value("lid", <Lid as __ib::IbValue>::SCHEMA),
                __ib::value("state", <u8 as __ib::IbValue>::SCHEMA)
                    .bits(3)
                    .reserved_after(5),
                __ib::value("lanes", <u8 as __ib::IbValue>::SCHEMA).array(4).bits(4),
                __ib::nested("counters", <Counters as __ib::IbLayout>::SCHEMA),
            ],
        ),
        0,
        __ib::Some(9),
    );
    impl Port {
        ///The key of `lid`.
        pub const LID: __ib::Key<Port, Lid> = __ib::key(0);
        ///The key of `state`.
        pub const STATE: __ib::Key<Port, u8> = __ib::key(1);
        ///The key of `lanes`.
        pub const LANES: __ib::Key<Port, [u8; 4]> = __ib::key(2);
        ///The key of `counters`.
        pub const COUNTERS: __ib::Key<Port, Counters> = __ib::key(3);
    }
    impl PortWire {
        /**Reads `lid`.*/
        #[inline]
        #[must_use]
        pub const fn lid(&self) -> Lid {
            <Lid as __ib::IbValue>::__CODEC.decode(__ib::get(self, __ib::M0))
        }
        /**Sets `lid`. Panics if the value does not fit.*/
        #[inline]
        #[track_caller]
        pub const fn set_lid(&mut self, value: Lid) {
            __ib::set(self, __ib::M0, <Lid as __ib::IbValue>::__CODEC.encode(value))
        }
        /**A copy with `lid` set. Panics if the value does not fit.*/
        #[inline]
        #[track_caller]
        #[must_use]
        pub const fn with_lid(mut self, value: Lid) -> Self {
            Self::set_lid(&mut self, value);
            self
        }
        /**Sets `lid`, or writes nothing and gives an error if the value does not fit.*/
        #[inline]
        pub const fn try_set_lid(&mut self, value: Lid) -> __ib::SetResult {
            __ib::try_set(self, __ib::M0, <Lid as __ib::IbValue>::__CODEC.encode(value))
        }
        /**Reads `state`.*/
        #[inline]
        #[must_use]
        pub const fn state(&self) -> u8 {
            __ib::get(self, __ib::M1) as u8
        }
        /**Sets `state`. Panics if the value does not fit.*/
        #[inline]
        #[track_caller]
        pub const fn set_state(&mut self, value: u8) {
            __ib::set(self, __ib::M1, value as _)
        }
        /**A copy with `state` set. Panics if the value does not fit.*/
        #[inline]
        #[track_caller]
        #[must_use]
        pub const fn with_state(self, value: u8) -> Self {
            __ib::with(self, __ib::M1, value as _)
        }
        /**Sets `state`, or writes nothing and gives an error if the value does not fit.*/
        #[inline]
        pub const fn try_set_state(&mut self, value: u8) -> __ib::SetResult {
            __ib::try_set(self, __ib::M1, value as _)
        }
        /**Reads `lanes`.*/
        #[inline]
        #[must_use]
        pub const fn lanes(&self) -> __ib::Array<'_, u8, 4> {
            __ib::array(self, __ib::M2)
        }
        /**Gives `lanes` for changing in place.*/
        #[inline]
        #[must_use]
        pub const fn lanes_mut(&mut self) -> __ib::ArrayMut<'_, u8, 4> {
            __ib::array_mut(self, __ib::M2)
        }
        /**Sets `lanes`. Panics if the value does not fit.*/
        #[inline]
        #[track_caller]
        pub fn set_lanes(&mut self, value: [u8; 4]) {
            __ib::or_panic(
                __ib::try_set_array(
                    self,
                    __ib::M2,
                    &value,
                    <u8 as __ib::IbValue>::__encode,
                ),
            );
        }
        /**A copy with `lanes` set. Panics if the value does not fit.*/
        #[inline]
        #[track_caller]
        #[must_use]
        pub fn with_lanes(mut self, value: [u8; 4]) -> Self {
            Self::set_lanes(&mut self, value);
            self
        }
        /**Sets `lanes`, or writes nothing and gives an error if the value does not fit.*/
        #[inline]
        pub fn try_set_lanes(&mut self, value: [u8; 4]) -> __ib::SetResult {
            __ib::try_set_array(self, __ib::M2, &value, <u8 as __ib::IbValue>::__encode)
        }
        /**Reads `counters`.*/
        #[inline]
        #[must_use]
        pub const fn counters(&self) -> &<Counters as __ib::IbLayout>::Wire {
            __ib::borrow(self, __ib::M3)
        }
        /**Gives `counters` for changing in place.*/
        #[inline]
        #[must_use]
        pub const fn counters_mut(&mut self) -> &mut <Counters as __ib::IbLayout>::Wire {
            __ib::borrow_mut(self, __ib::M3)
        }
        /**Sets `counters`.*/
        #[inline]
        pub const fn set_counters(&mut self, value: <Counters as __ib::IbLayout>::Wire) {
            __ib::replace(self, __ib::M3, value);
        }
        /**A copy with `counters` set.*/
        #[inline]
        #[must_use]
        pub const fn with_counters(
            mut self,
            value: <Counters as __ib::IbLayout>::Wire,
        ) -> Self {
            __ib::replace(&mut self, __ib::M3, value);
            self
        }
    }
    impl __ib::FieldType for Port {
        type __Shape = __ib::Nested;
    }
    impl __ib::IbLayout for Port {
        type Wire = PortWire;
        type __Words = [[__ib::u8; 4]; 3];
        const SIZE: __ib::usize = 9;
        const SCHEMA: &'static __ib::Schema = &__SCHEMA;
        #[inline]
        fn unpack(wire: &PortWire) -> Self {
            Self {
                lid: PortWire::lid(wire),
                state: PortWire::state(wire),
                lanes: __ib::get_array(wire, __ib::M2, <u8 as __ib::IbValue>::__decode),
                counters: <Counters as __ib::IbLayout>::unpack(
                    __ib::borrow(wire, __ib::M3),
                ),
            }
        }
        #[inline(always)]
        fn __visit<__Sink: __ib::Sink>(&self, sink: &mut __Sink) -> __ib::bool {
            __ib::visit_scalars(
                self,
                __ib::M0,
                sink,
                [<Lid as __ib::IbValue>::__CODEC.encode(self.lid), self.state as _],
            )
                && __ib::visit_values(
                    self,
                    __ib::M2,
                    sink,
                    &self.lanes,
                    <u8 as __ib::IbValue>::__encode,
                )
                && __ib::visit_layout(
                    self,
                    __ib::M3,
                    sink,
                    &self.counters,
                    <Counters as __ib::IbLayout>::__visit,
                ) && true
        }
    }
    unsafe impl __ib::Zeroable for PortWire {}
    unsafe impl __ib::Pod for PortWire {}
    impl __ib::IbWire for PortWire {
        type Layout = Port;
    }
    impl __ib::Default for PortWire {
        #[inline]
        fn default() -> Self {
            __ib::default_wire()
        }
    }
    impl __ib::AsRef<[__ib::u8]> for PortWire {
        #[inline]
        fn as_ref(&self) -> &[__ib::u8] {
            &self.0
        }
    }
    impl __ib::fmt::Debug for PortWire {
        #[inline]
        fn fmt(&self, f: &mut __ib::fmt::Formatter<'_>) -> __ib::fmt::Result {
            __ib::debug_wire("PortWire", &__SCHEMA, &self.0, f)
        }
    }
    __ib::check_aligned(&__SCHEMA, 3, 10);
    __ib::check_size(&__SCHEMA, 10);
};
