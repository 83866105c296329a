//! The set operations of a `flags` type.

use proc_macro2::TokenStream;
use quote::quote;

use super::model::Value;
use crate::syntax;

pub(super) fn operations(value: &Value<'_>) -> TokenStream {
    let (name, visibility) = (value.name, syntax::generated_visibility(value.visibility));
    let (this, other) = (quote!(__Codec.encode(self)), quote!(__Codec.encode(other)));
    let operators = [
        (quote!(BitOr), quote!(bitor), quote!(BitOrAssign), quote!(bitor_assign), quote!(Self::union(self, other))),
        (quote!(BitAnd), quote!(bitand), quote!(BitAndAssign), quote!(bitand_assign), quote!(Self::intersection(self, other))),
        (quote!(Sub), quote!(sub), quote!(SubAssign), quote!(sub_assign), quote!(Self::difference(self, other))),
        (quote!(BitXor), quote!(bitxor), quote!(BitXorAssign), quote!(bitxor_assign), quote!(__Codec.decode(#this ^ #other))),
    ]
    .map(|(operator, method, assigning, assign, body)| {
        quote! {
            impl __ib::ops::#operator for #name {
                type Output = Self;
                #[inline]
                fn #method(self, other: Self) -> Self { #body }
            }

            impl __ib::ops::#assigning for #name {
                #[inline]
                fn #assign(&mut self, other: Self) { *self = __ib::ops::#operator::#method(*self, other); }
            }
        }
    });
    quote! {
        impl #name {
            /// The set with no flags.
            #[inline] #[must_use]
            #visibility const fn empty() -> Self { __Codec.decode(0) }

            /// Whether no bit is set, named or not.
            #[inline] #[must_use]
            #visibility const fn is_empty(self) -> __ib::bool { #this == 0 }

            /// Whether all the flags of `other` are set.
            #[inline] #[must_use]
            #visibility const fn contains(self, other: Self) -> __ib::bool { #this & #other == #other }

            /// Whether any flag of `other` is set.
            #[inline] #[must_use]
            #visibility const fn intersects(self, other: Self) -> __ib::bool { #this & #other != 0 }

            /// The flags in either set.
            #[inline] #[must_use]
            #visibility const fn union(self, other: Self) -> Self { __Codec.decode(#this | #other) }

            /// The flags in both sets.
            #[inline] #[must_use]
            #visibility const fn intersection(self, other: Self) -> Self { __Codec.decode(#this & #other) }

            /// The flags that are not in `other`.
            #[inline] #[must_use]
            #visibility const fn difference(self, other: Self) -> Self { __Codec.decode(#this & !#other) }

            /// Sets the flags of `other`.
            #[inline]
            #visibility const fn insert(&mut self, other: Self) { *self = Self::union(*self, other); }

            /// Clears the flags of `other`.
            #[inline]
            #visibility const fn remove(&mut self, other: Self) { *self = Self::difference(*self, other); }

            /// Sets the flags of `other` if `on`, and otherwise clears them.
            #[inline]
            #visibility const fn set(&mut self, other: Self, on: __ib::bool) {
                if on { Self::insert(self, other) } else { Self::remove(self, other) }
            }
        }

        #(#operators)*
    }
}
