// RUN: torch-opt --torch-simplify-shapes %s | filecheck %s --check-prefixes=CHECK,SYMBOLIC
// RUN: torch-opt --torch-simplify-shapes=symbolic=false %s | filecheck %s --check-prefixes=CHECK,STATIC

!vector = !torch.vtensor<[?],f32>

// CHECK-LABEL: @twice_a_size_is_even(
// SYMBOLIC: return %int0 :
// STATIC: %[[BOTH:.*]] = torch.prim.ListConstruct %arg0, %arg0 :
// STATIC: %[[DOUBLED:.*]] = torch.aten.cat %[[BOTH]], %int0 :
// STATIC: %[[SIZE:.*]] = torch.aten.size.int %[[DOUBLED]], %int0 :
// STATIC: %[[ODD:.*]] = torch.aten.remainder.int %[[SIZE]], %int2 :
// STATIC: return %[[ODD]] :
func.func @twice_a_size_is_even(%x: !vector) -> !torch.int {
  %c0 = torch.constant.int 0
  %c2 = torch.constant.int 2
  %both = torch.prim.ListConstruct %x, %x : (!vector, !vector) -> !torch.list<vtensor>
  %doubled = torch.aten.cat %both, %c0 : !torch.list<vtensor>, !torch.int -> !vector
  %size = torch.aten.size.int %doubled, %c0 : !vector, !torch.int -> !torch.int
  %odd = torch.aten.remainder.int %size, %c2 : !torch.int, !torch.int -> !torch.int
  return %odd : !torch.int
}

// CHECK-LABEL: @a_static_size_is_followed_either_way(
// CHECK: return %int12 :
func.func @a_static_size_is_followed_either_way(%x: !torch.vtensor<[?,12],f32>) -> !torch.int {
  %c1 = torch.constant.int 1
  %y = torch.aten.tanh %x : !torch.vtensor<[?,12],f32> -> !torch.vtensor<*,f32>
  %columns = torch.aten.size.int %y, %c1 : !torch.vtensor<*,f32>, !torch.int -> !torch.int
  return %columns : !torch.int
}
