// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

!query = !torch.vtensor<[1,6,1,4],f32>
!cache = !torch.vtensor<[1,2,1,5,4],f32>
!keys = !torch.vtensor<[1,6,5,4],f32>

// The three queries that share a head are its rows.
// CHECK-LABEL: @each_head_three_times
// CHECK-NOT: tensor<1x2x3x5x4xf32>
// CHECK: linalg.batch_matmul {{.*}} tensor<2x3x4xf32>, tensor<2x4x5xf32>)
// CHECK: linalg.batch_matmul {{.*}} tensor<2x3x5xf32>, tensor<2x5x4xf32>)
func.func @each_head_three_times(%q: !query, %cache: !cache) -> !query {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %zero = torch.constant.float 0.0
  %1 = torch.constant.int 1
  %2 = torch.constant.int 2
  %3 = torch.constant.int 3
  %4 = torch.constant.int 4
  %5 = torch.constant.int 5
  %6 = torch.constant.int 6
  %grown = torch.prim.ListConstruct %1, %2, %3, %5, %4 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %merged = torch.prim.ListConstruct %1, %6, %5, %4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %copies = torch.aten.expand %cache, %grown, %false : !cache, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,3,5,4],f32>
  %k = torch.aten.reshape %copies, %merged : !torch.vtensor<[1,2,3,5,4],f32>, !torch.list<int> -> !keys
  %y = torch.aten.scaled_dot_product_attention %q, %k, %k, %none, %zero, %false, %none, %false : !query, !keys, !keys, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !query
  return %y : !query
}

// These heads alternate, so neighbouring queries share none.
// CHECK-LABEL: @all_heads_three_times
// CHECK: linalg.batch_matmul {{.*}} tensor<6x1x4xf32>, tensor<6x4x5xf32>)
func.func @all_heads_three_times(%q: !query, %cache: !torch.vtensor<[1,1,2,5,4],f32>) -> !query {
  %none = torch.constant.none
  %false = torch.constant.bool false
  %zero = torch.constant.float 0.0
  %1 = torch.constant.int 1
  %2 = torch.constant.int 2
  %3 = torch.constant.int 3
  %4 = torch.constant.int 4
  %5 = torch.constant.int 5
  %6 = torch.constant.int 6
  %grown = torch.prim.ListConstruct %1, %3, %2, %5, %4 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %merged = torch.prim.ListConstruct %1, %6, %5, %4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %copies = torch.aten.expand %cache, %grown, %false : !torch.vtensor<[1,1,2,5,4],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,3,2,5,4],f32>
  %k = torch.aten.reshape %copies, %merged : !torch.vtensor<[1,3,2,5,4],f32>, !torch.list<int> -> !keys
  %y = torch.aten.scaled_dot_product_attention %q, %k, %k, %none, %zero, %false, %none, %false : !query, !keys, !keys, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !query
  return %y : !query
}
