//! For tests of code that `fearless_simd` compiles once for each set of vector instructions.

use fearless_simd::Level;

/// The portable path, and every other that this processor can run.
pub fn every_vector_path() -> Vec<Level> {
    let widest = Level::new();
    let mut paths = vec![Level::fallback()];
    #[cfg(target_arch = "x86_64")]
    paths.extend(
        [widest.as_sse2().map(Level::Sse2), widest.as_sse4_2().map(Level::Sse4_2), widest.as_avx2().map(Level::Avx2)]
            .into_iter()
            .flatten(),
    );
    paths.retain(|path| std::mem::discriminant(path) != std::mem::discriminant(&widest));
    paths.push(widest);
    paths
}
