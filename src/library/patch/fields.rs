//! Patches for small values and for structs.

/// For types so small that the patch is the new value itself.
macro_rules! patch_whole {
    ($($type:ty),* $(,)?) => {
        $(impl $crate::library::patch::Patchable for $type {
            type Patch = Self;

            fn patch_to(&self, target: &Self) -> Self {
                target.clone()
            }

            fn patched(&self, patch: &Self) -> Self {
                patch.clone()
            }
        })*
    };
}
pub(super) use patch_whole;

/// Declares a struct's patch, with a difference for each field. Leaving one out does not compile.
macro_rules! patch_fields {
    ($patch:ident for $name:ident { $($field:ident: $type:ty),* $(,)? }) => {
        #[derive(PartialEq)]
        pub struct $patch {
            $($field: $crate::library::patch::Difference<$type>),*
        }

        impl $crate::library::patch::Patchable for $name {
            type Patch = $patch;

            fn patch_to(&self, target: &Self) -> $patch {
                use $crate::library::patch::Difference;
                $patch {
                    $($field: Difference::between(&self.$field, &target.$field)),*
                }
            }

            fn patched(&self, patch: &$patch) -> Self {
                Self {
                    $($field: patch.$field.applied_to(&self.$field)),*
                }
            }
        }
    };
}
pub(super) use patch_fields;

patch_whole!(bool, i32, i64, Option<String>);
