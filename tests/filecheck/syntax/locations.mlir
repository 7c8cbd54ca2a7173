// RUN: torch-opt --mlir-print-debuginfo %s | filecheck %s
// RUN: torch-opt %s | filecheck %s --check-prefix=PLAIN

// PLAIN: torch.constant.int 1
// PLAIN-NOT: loc(

// CHECK: torch.constant.int 1 loc(#[[FILE:.*]])
// CHECK-NEXT: torch.constant.int 2 loc(#[[NAME:.*]])
// CHECK-NEXT: torch.constant.int 3 loc(#[[CALL:.*]])
// CHECK-NEXT: torch.constant.int 4 loc(#[[FUSED:.*]])
// CHECK-NEXT: torch.constant.int 5 loc(#[[UNKNOWN:.*]])
// CHECK-DAG: #[[FILE]] = loc("model.py":7:3)
// CHECK-DAG: #[[NAME]] = loc("layer"(#[[FILE]]))
// CHECK-DAG: #[[CALL]] = loc(callsite(#[[NAME]] at #[[FILE]]))
// CHECK-DAG: #[[FUSED]] = loc(fused[#[[FILE]], #[[NAME]]])
// CHECK-DAG: #[[UNKNOWN]] = loc(unknown)
func.func @f() {
  %a = torch.constant.int 1 loc("model.py":7:3)
  %b = torch.constant.int 2 loc("layer"(#here))
  %c = torch.constant.int 3 loc(callsite("layer"(#here) at #here))
  %d = torch.constant.int 4 loc(fused[#here, "layer"(#here)])
  %e = torch.constant.int 5 loc(unknown)
  return
}
#here = loc("model.py":7:3)
