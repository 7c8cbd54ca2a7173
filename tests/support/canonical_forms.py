"""What `canonicalize` makes of small programs. terse.py has the notation."""

# ruff: noqa: E501

MAX = 2**63 - 1


def _rows(text):
    return [tuple(side.strip() for side in row.split("=>")) for row in text.strip().splitlines()]


REWRITTEN = _rows(f"""
; floordiv.int -7 2 -> int => -4
; remainder.int -7 3 -> int => 2
; add.int {MAX} 1 -> int => {-MAX - 1}
; floordiv.int 9007199254740993 1 -> int => 9007199254740993
; __range_length 5 0 -2 -> int => 3
; add 2 3 -> number => derefine(5)
; div 1 4 -> float => 0.25
; neg.float 0.0 -> float => -0.0
; ne.str "a" "b" -> bool => True
; device.with_index "cuda" 1 -> Device => 'cuda:1'
a:int; add.int 0 a -> int => a
a:int; sub.int a a -> int => 0
a:int; prim.max.int a a -> int => a
a:int; m = mul.int 5 a -> int; mul.int m 6 -> int => mul.int(a, 30)
a:int; m = mul.int a {2**62} -> int; mul.int m 6 -> int => mul.int(a, {-(2**63)})
a:bool; __or__.bool false a -> bool => a
a:bool; any.bool [a,true] -> bool => True
a:float; lt.float a a -> bool => False
a:float; Float.Scalar a -> float => a
a:str; eq.str a a -> bool => True
x:f32[?]; n = size.int x 0 -> int; m = mul.int n 5 -> int; floordiv.int m 5 -> int => size.int(x, 0)
x:tensor d:int; n = size.int x d -> int; ge.int n 0 -> bool => True
x:f32[2,?]; size.int x -2 -> int => 2
x:&f32[2,3]; size x -> list<int> => [2, 3]
x:f32[0,?]; numel x -> int => 0
x:f32[2]; prim.device x -> Device => 'cpu'
x:f32*; s = size x -> list<int>; len.t s -> int => dim(x)
x:tensor i:int; s = size x -> list<int>; __getitem__.t s i -> int => size.int(x, i)
a:int b:int; __getitem__.t [a,b] -1 -> int => b
a:int b:int; add.t [a] [b,a] -> list<int> => [a, b, a]
a:int; mul.left_t [a,1] 2 -> list<int> => [a, 1, a, 1]
a:int; slice.t [0,1,a,3] 2 none -1 -> list<int> => [a, 1, 0]
a:int b:int; eq.int_list [a,b] [a,b] -> bool => True
a:int b:int; eq.int_list [a] [a,b] -> bool => False
x:f32[2] y:f32[3]; prim.ListUnpack [x,y] -> f32[2] f32[?] => x; tensor_static_info_cast(y)
a:int; t = prim.TupleConstruct a 2 -> tuple<int,int>; prim.TupleIndex t -2 -> int => a
a:int; t = prim.TupleConstruct a -> tuple<int>; prim.TupleUnpack t -> optional<int> => derefine(a)
; l = add.t [3,1] [2] -> list<int>; sort.int l true; __getitem__.t l 1 -> int => 2
a:int; o = derefine a -> optional<int>; __is__ o none -> bool => False
a:int; o = derefine a -> optional<int>; prim.unchecked_cast o -> int => a
x:f32[2]; c = tensor_static_info_cast x -> f32*; relu c -> f32* => relu(x)
x:f32[2]; m = copy.to_tensor x -> &f32[2]; copy.to_vtensor m -> f32[2] => x
a:int; t = prim.NumToTensor.Scalar a -> si64[]; Int.Tensor t -> int => a
a:int; t = full [1] a none none none none -> si64[1]; item t -> int => a
a:int; t = prim.NumToTensor.Scalar a -> si64[]; u = rsub.Scalar t 7 2 -> si64[]; item u -> int => sub.int(7, mul.int(a, 2))
; item i1[]=true -> int => 1
; div.Tensor_mode si64[2]=[-7,7] si64[]=2 "floor" -> si64[2] => si64[2]=[-4, 3]
; div.Tensor_mode si64[2]=[-7,7] si64[]=2 "trunc" -> si64[2] => si64[2]=[-3, 3]
; add.Tensor si64[]=1 si64[]=2 3 -> vtensor => tensor_static_info_cast(si64[]=7)
; tensor [5,6] none none false -> si32[2] => si32[2]=[5, 6]
; transpose.int si64[2,2]=[[0,1],[2,3]] 0 1 -> si64[2,2] => si64[2,2]=[0, 2, 1, 3]
; cat [si64[1]=4,si64[2]=5] 0 -> si64[3] => si64[3]=[4, 5, 5]
; arange 3 none none none none -> si64[3] => si64[3]=[0, 1, 2]
; tril_indices 0 0 0 4 none none none -> si64[2,0] => si64[2,0]=[]
; full [900,90] 2.5 none none none none -> f16[900,90] => f16[900,90]=2.5
; mul.Tensor f32[900,1]=1.5 si64[90]=3 -> f32[900,90] => f32[900,90]=4.5
; add.Tensor ui8[900]=200 si64[]=100 1 -> ui8[900] => ui8[900]=44
; to.dtype f32[900]=-1.5 4 false false none -> si64[900] => si64[900]=-1
; expand f32[9,1]=2.0 [9,900] false -> f32[9,900] => f32[9,900]=2.0
; view f32[900]=2.0 [-1,30] -> f32[30,30] => f32[30,30]=2.0
x:f32[900]; zeros_like x none none none none none -> f32[900] => f32[900]=0.0
x:si64[4]; ne.Tensor x x -> i1[4] => i1[4]=False
x:f32[4] y:f32[4]; where.self i1[4]=false x y -> f32[4] => y
y:f32[900]; where.ScalarSelf i1[]=true 7.0 y -> f32[900] => f32[900]=7.0
x:f32[?,4] l:list<int>; view x l -> f32[?,4] => x
x:f32[?,?]; a = size.int x 0 -> int; b = size.int x 1 -> int; view x [a,b] -> f32[?,?] => x
x:f32[6] l:list<int>; reshape x l -> f32[2,3] => reshape(x, [2, 3])
x:f32[6]; view x [-1,3] -> f32[2,3] => view(x, [2, 3])
x:f32[6]; v = view x [2,3] -> f32[2,3]; view v [3,2] -> f32[3,2] => view(x, [3, 2])
x:f32[6]; v = unsqueeze x 0 -> f32[1,6]; view v [6] -> f32[6] => x
x:f32[?,6]; unflatten.int x -1 [6,1] -> f32[?,6,1] => unsqueeze(x, 2)
x:f32[?] d:int; slice.Tensor x d 0 {MAX} 1 -> f32[?] => x
x:f32[?,?]; transpose.int x 1 -1 -> f32[?,?] => x
x:&f32*; to.dtype x 6 false false none -> &f32* => x
x:vtensor; clone x none -> vtensor => x
x:&f32[2]; detach x -> &f32[2] => x
x:f32[2]; dropout x 0.5 false -> f32[2] => x
x:si64[?]; floor x -> si64[?] => x
x:i1[3,1]; any.dims x [1] true -> i1[3,1] => x
x:f32[3,1]; sort x -1 false -> f32[3,1] si64[3,1] => x; si64[3,1]=0
x:f32[2,3] e:f32[0]; cat [e,x] 1 -> f32[2,3] => x
x:f32[2,3] e:f32[0,3]; cat [x,e,x] 0 -> f32[4,3] => cat([x, x], 0)
x:f32[2]; max.other x x -> f32[2] => maximum(x, x)
x:f32[2]; dot x x -> f32[] => matmul(x, x)
x:si8[2,2]; _int_mm x x -> si32[2,2] => mm(x, x)
x:f32[2]; _cast_Long x false -> si64[2] => to.dtype(x, 4, False, False, None)
x:f32[2] y:f16[1]; to.other x y false false none -> f16[2] => to.device(x, 'cpu', 5, False, False, None)
x:f32[2]; to.dtype_layout x 5 0 none none false false none -> f16[2] => to.dtype(x, 5, False, False, None)
x:f32[2]; pow.Tensor_Tensor x f32[]=3.0 -> f32[2] => pow.Tensor_Scalar(x, 3)
x:f32[2] m:i1[2]; masked_fill.Tensor x m f32[]=-2.0 -> f32[2] => masked_fill.Scalar(x, m, -2.0)
x:f32[1,4,4]; m = max_pool2d_with_indices x [2] [2] [0] [1] false -> f32[1,2,2] si64[1,2,2]; relu m -> f32[1,2,2] => relu(max_pool2d(x, [2, 2], [2, 2], [0, 0], [1, 1], False))
x:f32[2]; _assert_tensor_metadata x [2] none 6 none none; alias x -> f32[2] => x
x:f32[?]; n = size.int x 0 -> int; sym_constrain_range n 0 none; alias x -> f32[?] => x
x:f32[2]; _assert_scalar 1 "never"; sym_constrain_range_for_size 3 none 9; alias x -> f32[2] => x
""")

# Each is close to a rewrite that would be wrong here.
LEFT_ALONE = [row for (row,) in _rows(f"""
; floordiv.int 3 0 -> int
; div.Tensor_mode si64[]=3 si64[]=0 "floor" -> si64[]
; remainder.Scalar si64[900]=3 0 -> si64[900]
; __getitem__.t [1,2] 2 -> int
a:int; m = mul.int a 5 -> int; floordiv.int m 5 -> int
a:int; m = add.int a 1 -> int; gt.int m a -> bool
a:int; ge.int a 0 -> bool
a:float; eq.float a a -> bool
a:float; ge.float a a -> bool
a:float; div.float 0.0 a -> float
a:float; t = prim.NumToTensor.Scalar a -> f32[]; Float.Tensor t -> float
a:int; t = prim.NumToTensor.Scalar a -> si32[]; Int.Tensor t -> int
a:int; t = prim.NumToTensor.Scalar a -> si64[]; div.Scalar_mode t 2 "trunc" -> si64[]
a:int; t = prim.NumToTensor.Scalar a -> &si64[]; u = add_.Scalar t 1 1 -> &si64[]; item t -> int
x:f32[2]; c = tensor_static_info_cast x -> f32*; tensor_static_info_cast c -> f32[3]
o:optional<int>; __is__ o none -> bool
o:any; __is__ o none -> bool
x:f32[2]; size.int x 1 -> int
x:tensor; s = size x -> list<int>; u = unsqueeze_ x 0 -> tensor; __getitem__.t s 0 -> int
x:&f32*; a = size.int x 0 -> int; u = unsqueeze_ x 0 -> &f32*; b = size.int x 0 -> int; eq.int a b -> bool
; mul.left_t [1] {2**40} -> list<int>
; arange 900 none none none none -> si64[900]
; empty.memory_format [2] none none none none none -> f32[2]
; ones [2] none none none none -> &f32[2]
; rand [2] none none none none -> f32[2]
; constant_pad_nd f32[900]=2.0 [1,0] 0.0 -> f32[901]
x:f32[4]; eq.Tensor x x -> i1[4]
x:f32[?] c:i1[?]; where.self c x x -> f32[?]
x:f32[] y:f32[4]; where.self i1[4]=true x y -> f32[4]
x:f32[?,?] l:list<int>; view x l -> f32[?,?]
x:f32[?,0] l:list<int>; view x l -> f32[?,0]
x:f32[?]; slice.Tensor x 0 0 {MAX} 2 -> f32[?]
x:f32[2,2]; transpose.int x 0 1 -> f32[2,2]
x:f32[?,3]; squeeze.dim x 0 -> f32*
x:&f32[2]; clone x none -> &f32[2]
x:&f32[2]; cat [x] 0 -> &f32[2]
x:&f32[2]; to.dtype x 6 false true none -> &f32[2]
x:&f32[2,2]; contiguous x 0 -> &f32[2,2]
x:f32[2]; dropout x 0.5 true -> f32[2]
x:f32[2] e:f64[0]; cat [e,x] 0 -> f64[2]
x:si64[2]; pow.Tensor_Scalar x 2.0 -> f32[2]
x:f32[2]; pow.Tensor_Tensor x f32[]=0.5 -> f32[2]
x:f32[]; pow.Tensor_Tensor x f32[1]=3.0 -> f32[1]
x:f32[?]; _assert_tensor_metadata x [2] none none none none; relu x -> f32[?]
x:f32[?]; n = size.int x 0 -> int; sym_constrain_range n 1 none; relu x -> f32[?]
x:f32[2]; sym_constrain_range_for_size 1 none 2; relu x -> f32[2]
x:f32[2]; _assert_scalar 0 "always"; relu x -> f32[2]
""")]  # fmt: skip
