// RUN: torch-opt --convert-torch-to-linalg=partial=true %s > %t
// RUN: filecheck %s < %t
// RUN: torch-opt --convert-torch-to-linalg=partial=true %t | filecheck %s

// CHECK-LABEL: @unranked
// CHECK: cf.assert
// CHECK-NOT: cf.assert
// CHECK: %[[Y:.*]] = torch.aten.reshape
// CHECK-NEXT: return %[[Y]]
func.func @unranked(%x: !torch.vtensor, %n: !torch.int) -> !torch.vtensor {
  %twice = torch.aten.add.int %n, %n : !torch.int, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %twice : (!torch.int) -> !torch.list<int>
  %y = torch.aten.reshape %x, %sizes : !torch.vtensor, !torch.list<int> -> !torch.vtensor
  return %y : !torch.vtensor
}
