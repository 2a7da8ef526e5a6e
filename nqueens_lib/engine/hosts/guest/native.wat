;; An extension module for the guest's Python, which does two things that componentize-py has no
;; option for. It is written as text, so that building the guest needs no C compiler.
(module
  (@dylink.0 (mem-info (memory 128 2) (table 1 0)) (needed "libc.so" "libpython3.14.so"))
  (import "env" "memory" (memory 1))
  (import "env" "__indirect_function_table" (table 1 funcref))
  (import "env" "__memory_base" (global $data i32))
  (import "env" "__table_base" (global $functions i32))
  (import "env" "__stack_pointer" (global $stack (mut i32)))
  (import "env" "putenv" (func $putenv (param i32) (result i32)))
  (import "env" "malloc" (func $malloc (param i32) (result i32)))
  (import "env" "PyModuleDef_Init" (func $define_module (param i32) (result i32)))
  (import "env" "PyObject_CallNoArgs" (func $call (param i32) (result i32)))
  (import "env" "PyThreadState_Get" (func $thread (result i32)))
  (import "env" "_Py_InitializeRecursionLimits" (func $limit_stack (param i32)))

  ;; Two strings, at 0 and 17. Then a list of PyMethodDef at 32, and a PyModuleDef at 64.
  (data (global.get $data) "PYTHONHASHSEED=0\00on_deep_stack\00")
  (elem (global.get $functions) $on_deep_stack)

  ;; This runs before Python starts, so a set of strings has the same order in every build.
  (func (export "_initialize")
    (drop (call $putenv (global.get $data))))

  (func (export "PyInit_native") (result i32)
    (i32.store offset=32 (global.get $data) (i32.add (global.get $data) (i32.const 17))) ;; ml_name
    (i32.store offset=36 (global.get $data) (global.get $functions))                     ;; ml_meth
    (i32.store offset=40 (global.get $data) (i32.const 8))                               ;; METH_O
    (i32.store offset=96 (global.get $data) (i32.add (global.get $data) (i32.const 32))) ;; m_methods
    (call $define_module (i32.add (global.get $data) (i32.const 64))))

  ;; Call a function on a C stack of 64 MB. The usual 1 MB ends a recursion through `sum` or
  ;; `functools.cache` at a depth that a student's own Python reaches with ease.
  (func $on_deep_stack (param $module i32) (param $function i32) (result i32)
    (local $usual i32) (local $bottom i32)
    (local.set $usual (global.get $stack))
    (local.set $bottom (call $malloc (i32.const 0x4000000)))
    ;; Python puts its limit 1 MB below where it stands, so let it stand 2 MB above the bottom.
    (global.set $stack (i32.add (local.get $bottom) (i32.const 0x200000)))
    (call $limit_stack (call $thread))
    (global.set $stack (i32.add (local.get $bottom) (i32.const 0x4000000)))
    (call $call (local.get $function))
    (global.set $stack (local.get $usual))
    (call $limit_stack (call $thread))))
