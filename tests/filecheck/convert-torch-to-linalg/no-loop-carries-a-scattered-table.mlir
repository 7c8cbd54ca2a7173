// RUN: torch-opt --convert-torch-to-linalg %s | filecheck %s

// IREE copies a carried table on every trip, and once for each read between two writes.

// CHECK-LABEL: @a_few_rows_are_read_first_and_then_inserted
// CHECK: tensor.extract %arg0
// CHECK: %[[FIRST:.*]] = tensor.insert_slice {{.*}} into %arg0
// CHECK-NOT: tensor<200000x64xf32> to
// CHECK: %[[SECOND:.*]] = tensor.insert_slice {{.*}} into %[[FIRST]]
// CHECK-NEXT: return %[[SECOND]]
func.func @a_few_rows_are_read_first_and_then_inserted(%table: !torch.vtensor<[200000,64],f32>, %at: !torch.vtensor<[2],si64>, %rows: !torch.vtensor<[2,64],f32>) -> !torch.vtensor<[200000,64],f32> {
  %adds = torch.constant.bool true
  %indices = torch.prim.ListConstruct %at : (!torch.vtensor<[2],si64>) -> !torch.list<vtensor>
  %y = torch.aten.index_put %table, %indices, %rows, %adds : !torch.vtensor<[200000,64],f32>, !torch.list<vtensor>, !torch.vtensor<[2,64],f32>, !torch.bool -> !torch.vtensor<[200000,64],f32>
  return %y : !torch.vtensor<[200000,64],f32>
}

// CHECK-LABEL: @more_rows_take_one_pass
// CHECK-NOT: -> (tensor<200000x64xf32>)
// CHECK: %[[Y:.*]] = linalg.generic {{.*}} ins(%arg0 : tensor<200000x64xf32>)
// CHECK: return %[[Y]]
func.func @more_rows_take_one_pass(%table: !torch.vtensor<[200000,64],f32>, %at: !torch.vtensor<[65],si64>, %rows: !torch.vtensor<[65,64],f32>) -> !torch.vtensor<[200000,64],f32> {
  %adds = torch.constant.bool true
  %indices = torch.prim.ListConstruct %at : (!torch.vtensor<[65],si64>) -> !torch.list<vtensor>
  %y = torch.aten.index_put %table, %indices, %rows, %adds : !torch.vtensor<[200000,64],f32>, !torch.list<vtensor>, !torch.vtensor<[65,64],f32>, !torch.bool -> !torch.vtensor<[200000,64],f32>
  return %y : !torch.vtensor<[200000,64],f32>
}
