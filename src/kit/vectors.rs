//! Runs plain Rust compiled for the widest vector instructions that this processor has.
//!
//! The dispatch crates hide which path ran. Here each is a value, so tests can run them all.

#[derive(Clone, Copy, Debug)]
pub struct Vectors(Width);

#[derive(Clone, Copy, Debug)]
enum Width {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Vectors {
    pub const PORTABLE: Self = Self(Width::Portable);

    /// Every path that this processor can run, narrowest first.
    pub fn available() -> Vec<Self> {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
            let avx512 = avx2 && has!("avx512f") && has!("avx512bw") && has!("avx512vl");
            let paths = [(true, Width::Portable), (avx2, Width::Avx2), (avx512, Width::Avx512)];
            paths.into_iter().filter(|path| path.0).map(|path| Self(path.1)).collect()
        }
        #[cfg(not(target_arch = "x86_64"))]
        vec![Self::PORTABLE]
    }

    pub fn widest() -> Self {
        Self::available().pop().unwrap_or(Self::PORTABLE)
    }

    /// Only what is inlined into `work` gains, so mark it and its callees `#[inline(always)]`.
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            Width::Portable => work(),
            // SAFETY: only `available` makes this value, after it has seen every feature that `avx2` enables.
            #[cfg(target_arch = "x86_64")]
            Width::Avx2 => unsafe { avx2(work) },
            // SAFETY: likewise for `avx512`.
            #[cfg(target_arch = "x86_64")]
            Width::Avx512 => unsafe { avx512(work) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl")]
fn avx512<T>(work: impl FnOnce() -> T) -> T {
    work()
}
