// RUN: not torch-opt --split-input-file %s 2>/dev/null | filecheck %s
// RUN: not torch-opt --split-input-file %s 2>&1 | filecheck %s --check-prefix=ERROR
// RUN: torch-opt --split-input-file --verify-diagnostics %s | filecheck %s

// CHECK: func.func @before
func.func @before() {
  return
}

// -----

// CHECK-NOT: @broken
func.func @broken() -> !torch.int {
  // ERROR: others.mlir:16:10: error:
  // expected-error @below {{%missing}}
  return %missing : !torch.int
}

// -----

// CHECK: func.func @after
func.func @after() {
  return
}
