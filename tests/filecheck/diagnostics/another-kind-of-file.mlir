version https://git-lfs.github.com/spec/v1

// RUN: not torch-opt %s 2>&1 | filecheck %s
// CHECK: error: {{.*}}a Git LFS pointer, not MLIR text; fetch the file with `git lfs pull`
