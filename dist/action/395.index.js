"use strict";exports.id=395;exports.ids=[395];exports.modules={4813:(function(Q,G,c){c.d(G,{T:function(){return ue}});var x=c(3515);var M=c(2317);var E=c(5324);var g=c(6906);var L=c(5512);var $=c(3807);;function k(r,m){
const d=new Set;return(0,L.P$)(r,l=>{const I=l.trim();const R=/^\d+$/.test(I)?m[Number(I)]:/^GPU-./i.test(I)?(0,L.hR)(m,I):void 0;if(!R||d.has(R))return void 0;d.add(R);return R})}function D(r,m){const d=l=>l.
startsWith("GPU-")?(0,L.hR)(m,l):/^(?:0|[1-9]\d*)$/.test(l)?m[Number(l)]:void 0;return[...new Set((0,L.P$)(r,d))]};const _=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/n\
odes"];const p="HSA_OVERRIDE_GFX_VERSION";function o({arch:r=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(r)}function a(r,m,d){return`gfx${r}${m.toString(16)}${d.toString(16)}`}function i(r){
const[m,d=0,l=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(r??"")?.slice(1).map(Number)??[];return m===void 0?void 0:a(m,d,l)}function f({machine:{files:r}},m){const d=r.read(`${m}/properties`);const l=N=>new RegExp(
`^${N} (\\d+)$`,"m").exec(d??"")?.[1]??"0";const I=Number(l("gfx_target_version"));if(I===0||l("simd_count")==="0"){return{gpu:void 0,canOpen:d!==void 0}}const R=a(Math.floor(I/1e4),Math.floor(I/100)%
100,I%100);const T=BigInt(l("unique_id"));const B=N=>Number(r.read(`/sys/class/drm/renderD${l("drm_render_minor")}/device/mem_info_vram_${N}`));return{gpu:{usedMemory:B("used")/B("total")||void 0,name:`\
AMD ${R}`,arch:R,uuid:T===0n?void 0:`GPU-${T.toString(16).padStart(16,"0")}`},canOpen:r.canOpen("/dev/kfd")&&r.canOpen(`/dev/dri/renderD${l("drm_render_minor")}`)}}function v(r,m){const d=`The kernel \
lists ${(0,E.hS)(m.length,"AMD GPU")}, but this user can open none.`;const l="It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.";const I=r.machine.files.exists("/dev/kfd")&&!m.
every(o);if(I)r.driverFailed(`${d} ${l}`);else r.warn(d,l)}function b(r){const{files:m}=r.machine;const d=_.find(T=>m.isFolder(T));if(!d)return void 0;const l=m.list(d).filter(T=>/^\d+$/.test(T)).sort(
(T,B)=>Number(T)-Number(B)).map(T=>f(r,`${d}/${T}`));const I=l.flatMap(({gpu:T})=>T??[]);if(I.length===0)return void 0;const R=l.filter(({canOpen:T})=>T).flatMap(({gpu:T},B)=>{const N=r.variable(`${p}\
_${B}`)??r.variable(p);return T?{...T,arch:i(N)??T.arch}:[]});if(R.length===0)v(r,I);return R}function C(r,m){for(const[d,l=""]of Object.entries(r.machine.variables)){if(!d.startsWith(p))continue;const I=i(
l);const R=m.find(T=>T.arch===I);if(!I){r.warn(`${d}=${(0,E.TL)(l)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else if(R){r.warn(`${d}=${l} makes ROCm treat ${R.name} as ${I}, so t\
hat is what is built for.`)}}};function O(r){return r.split(/^Agent \d+/m).flatMap(m=>{const d=R=>new RegExp(`^ *${R}: +(\\S.*)$`,"m").exec(m)?.[1]?.trim();const l=/^gfx[\da-f]+$/.exec(d("Name")??"")?.[0];
const I=/^GPU-[\da-f]+$/.exec(d("Uuid")??"")?.[0];return l&&l!=="gfx000"?{name:d("Marketing Name")??`AMD ${l}`,arch:l,uuid:I}:[]})}async function A(r){const{machine:m}=r;const d=[r.variable("ROCM_HOME"),
r.variable("ROCM_PATH"),"/opt/rocm"];const l=(0,g.K7)(m,"rocminfo")??d.flatMap(R=>R?(0,g.wG)(m).join(R,"bin/rocminfo"):[]).find(R=>m.files.isProgram(R));if(!l)return[];const I=await m.probe(l,[],{...m.
variables,ROCR_VISIBLE_DEVICES:void 0});if(I.status===0&&/^Agent \d/m.test(I.stdout))return O(I.stdout);r.driverFailed(r.describeFailure("rocminfo",I));return[]}function U(r,m){const{variables:d}=r.machine;
const l=d.HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[I,R]=[d.ROCR_VISIBLE_DEVICES,d[l]];const T=I===void 0?[...m]:k(I,m);const B=R===void 0?T:D(R,T);if(B.length===
0){const[N,se=""]=T.length===0?["ROCR_VISIBLE_DEVICES",I]:[l,R];const ae=`${N} hides all ${(0,E.hS)(m.length,"AMD GPU")}.`;const le=`${l} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so set \
only one of them.`;if((0,L.BX)(se))r.note(ae);else r.warn(ae,I!==void 0&&T.length>0?le:void 0)}return B}async function V(r,m){const d=b(r);const l=d??await A(r);if(l.length===0)return void 0;if(l.every(
o)&&!await m()){const N=`The processor's graphics (${(0,$.d)(l).join(", ")}) are not used, as ROCm was not found.`;r.warn(N,"Set gpu-vendor to amd to use them, or to none.");return void 0}C(r,l);const I=U(
r,l.map((N,se)=>({...N,index:se,id:String(se)})));const R=!I.every(o);const T="it is the processor's graphics, and there is a card beside it";const B=I.map(N=>R&&o(N)?{...N,obstacle:T}:N);return{visible:B,
archs:(0,$.d)(B.filter(N=>!N.obstacle)),source:d?"KFD topology":"rocminfo"}}var j=c(9628);;const K=["_rocm_sdk_devel","_rocm_sdk_core"];const F="pip";function W({machine:r}){return["ROCM_HOME","ROCM_P\
ATH",...r.platform==="win32"?["HIP_PATH"]:[]]}function Y({machine:r},m){const d=l=>r.files.read((0,g.wG)(r).join(m,".info",l));return/^\d+(?:\.\d+)+/.exec(d("version-rocm")??d("version")??"")?.[0]}function z({
machine:r},m){const d=(0,g.wG)(r);const l=d.resolve(r.files.realPath(m),"..","..");if(!r.files.read(m)?.includes("rocm_sdk")){return{root:l.replace(/[/\\]hip$/,""),source:"hipcc on PATH"}}const I=[...(0,
j.ll)(r,d.join(l,"lib"),/^python\d/),d.join(l,"Lib")];const R=K.flatMap(T=>I.flatMap(B=>["site-packages","dist-packages"].map(N=>d.join(B,N,T)))).find(T=>r.files.isFolder(T));return R?{root:R,source:F}:
void 0}function J(r){const{machine:m}=r;const d=(0,g.wG)(m);const l=r.variable("PROGRAMFILES")??"C:\\Program Files";const I=m.platform==="win32"?(0,j.ll)(m,d.join(l,"AMD","ROCm"),/^\d/):["/opt/rocm","\
/opt/rocm/core",...(0,j.ll)(m,"/opt/rocm",/^core-\d/),...(0,j.ll)(m,"/opt",/^rocm-\d/)];const R=B=>m.files.list(d.join(B,"bin")).some(N=>N.startsWith("hipcc"));const T=I.find(B=>Y(r,B)??R(B));return T?
{root:T,source:"its usual folder"}:void 0}async function ee(r,m){const[d]=await m.foldersOf(...K);if(d)return{root:d,source:F};const l=(0,g.K7)(r.machine,"hipcc");return l?z(r,l):J(r)}async function te(r,m){
const{machine:d}=r;const l=(0,j.EA)(r,W(r));(0,j.Bz)(r,l);const I=l[0]??await ee(r,m);if(!I)return void 0;const R=(0,g.wG)(d).join(I.root,d.platform==="win32"?"bin":"lib");return{...I,version:Y(r,I.root),
libraries:d.files.isFolder(R)?R:void 0}}function ne(r,m,{root:d,source:l}){const{machine:I}=r;for(const R of W(r))m.setDetected(R,d,l);if(l!==F||!(0,g.K7)(I,"hipcc")){m.putOnPath((0,g.wG)(I).join(d,"b\
in"),"hipcc")}}function re(r,m){const d=(l,...I)=>l?I.map(R=>(0,g.wG)(r.machine).join(l,R)):[];return[...d(r.variable("ROCmVersion_DIR"),"llvm/lib","lib"),...[m?.root??r.variable("ROCM_PATH"),"/opt/ro\
cm"].flatMap(l=>d(l,"llvm/lib","lib/llvm/lib"))]};const X=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;const q="PYTORCH_ROCM_ARCH";function ie(r){return X.exec(r.toLowerCase())?.[0]}
function de(r,m){const d=/^(gfx\d+)-.*generic/.exec(r)?.[1];return d?m.slice(0,-2)===d:(0,M.GW)(r)===m}const ue={name:"amd",toolkitName:"ROCm",language:"HIP",deviceVariables:["ROCR_VISIBLE_DEVICES","H\
IP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{mask:"ROCR_VISIBLE_DEVICES",innerMasks:["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"]},findDevices:V,rootVariables:["ROCM_HOME","ROCM_PATH"],pythonPackages:K,
findToolkit:te,exportToolkit:ne,openMpFolders:re,spellArch:ie,archVariable:q,exportArchs(r,m,d){(0,M.hn)(r,m,d,{name:q,archs:d.archs,spell:ie});return Promise.resolve([...d.archs])},runsOn:de,switches:r=>[
"WITH_ROCM",...(0,x.Jb)(r).rocm],moreArchEntries:["GPU_TARGETS"]}}),2317:(function(Q,G,c){c.d(G,{E5:function(){return $},GW:function(){return g},I2:function(){return L},hn:function(){return k}});var x=c(
968);var M=c(5324);var E=c(351);function g(D){return/^(?:[\d.]+|[^:]+)/.exec(D)?.[0]??D}function L(D){const _=p=>g(p).padStart(20)+p;return(0,x.Am)(D).sort((p,o)=>_(p)<_(o)?-1:1)}function $(D,_){const p=(0,
E.ry)(D??"",/[; ]/).map(_);return p.length>0&&p.every(o=>o!==void 0)?p:void 0}function k(D,_,p,{name:o,archs:a,spell:i}){const f=L(a);const v=f.join(";");if(p.isRequested){if(v)_.set(o,v,"gpu-archs",v);
return}_.setDetected(o,v,p.source);const b=D.variable(o)??"";const C=$(b,i)?.map(g);const O=f.filter(A=>C?.includes(g(i(A)??A))===false);if(O.length===0)return;D.warn(`The job's ${o}=${(0,M.TL)(b)} is\
 kept, but lacks ${(0,M.KE)(O)} for the GPUs here.`,"Unset it, or give gpu-archs.")}}),3708:(function(Q,G,c){c.d(G,{EH:function(){return L},HU:function(){return a},jF:function(){return o}});var x=c(3342);
var M=c(968);var E=c(6092);var g=c(8390);const L=128*1024-1;const $="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END";const k="\
NODE_OPTIONS and names that start with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function D(i){if(!E.nN.test(i.name)){return new x.HR(`it does not start with a variable nam\
e; ${$}`)}if((0,E.Bs)(i.name))return new x.HR(k);return i.value.includes("\0")?new x.HR("the value has a NUL character"):i}function _(i){const f=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(i);if(!f)
return new x.HR(`it is not an edit; ${$}`);const[v,b="",C,O]=f;return D({name:b,operator:O,delimiter:C,value:i.slice(v.length)})}function p(i){return/^[A-Za-z\d+/]+==?$/.test(i)&&/[a-z]/.test(i)&&/[A-Z\d]/.
test(i)&&(i.length%4===0||i.length>16)}function o(i){const f=i.split(/\r?\n/);const v=[];for(let b=0;b<f.length;b++){const[C,O]=[f[b]?.trim()??"",b+1];const[,A,U]=/^([^=<]*)<< *(\S+)$/.exec(C)??[];if(A!==
void 0){do b++;while(b<f.length&&f[b]?.trim()!==U);const V=f.slice(O,b).join("\n");const j=new x.HR("it starts a value of several lines, but no later line has just the word that follows <<");v.push({line:O,
edit:b<f.length?D({name:A,operator:"",delimiter:void 0,value:V}):j})}else if(v.length>0&&p(C)){v.push({line:O,edit:new x.HR(`it looks like the rest of the value above it; ${$}`)})}else if(C)v.push({line:O,
edit:_(C)})}return v}function a(i,f,v){const{operator:b,value:C,delimiter:O=v}=i;if(b==="")return C;if(b==="?")return f===void 0?C:void 0;const[A,U]=[(0,g.Mc)(f,O),(0,g.Mc)(C,O)];if(f===void 0&&(b==="\
-"||U.length===0))return void 0;if(b==="^")return(0,M.Am)([...U,...A]).join(O);if(b==="+")return(0,M.Am)([...A,...U]).join(O);const V=new Set(U);return A.filter(j=>!V.has(j)).join(O)}}),8390:(function(Q,G,c){
c.d(G,{Mc:function(){return k},TP:function(){return L},hS:function(){return D},iC:function(){return _},q0:function(){return $}});var x=c(968);var M=c(6906);var E=c(6092);var g=c(9628);const L="CMAKE_R\
IG_DETECTED";const $="variables";function k(p,o){return(0,x.Am)((p??"").split(o)).filter(Boolean)}function D(p){const o=new Map(Object.entries(p.variables).map(([i,f])=>[(0,E.Ew)(p,i),f]));const{delimiter:a}=(0,
M.wG)(p);for(const[i,f]of new URLSearchParams(o.get(L))){const v=(0,E.Ew)(p,i);if(v==="PATH"){o.set(v,k(o.get(v),a).filter(b=>b!==f).join(a))}else if(o.get(v)===f)o.delete(v)}o.delete(L);return Object.
fromEntries(o)}class _{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(o,a,i){this.machine=o;this.inherited=a;this.preserved=new Set(i.map(f=>(0,E.Ew)(o,f)))}get(o){
const a=(0,E.Ew)(this.machine,o);const i=this.preserved.has(a)||a==="PATH";return this.byName.get(a)?.value??(i?this.inherited[o]:void 0)??this.machine.variables[a]}isEdited(o){return this.byName.get(
(0,E.Ew)(this.machine,o))?.source===$}set(o,a,i,f){const v=(0,E.Ew)(this.machine,o);if(this.preserved.has(v))return;this.byName.set(v,{name:o,value:a,source:i,shown:f});if(v!=="PATH")this.detected.delete(
o)}setDetected(o,a,i){if(!a||this.get(o)||this.preserved.has((0,E.Ew)(this.machine,o)))return;this.set(o,a,i,a);this.detected.set(o,a)}prepend(o,a,i){const{delimiter:f}=(0,M.wG)(this.machine);const v=k(
this.get(o),f);const b=this.byName.get(o);const C=`${a}${f}${b?.shown??"\u2026"}`;this.set(o,(0,x.Am)([a,...v]).join(f),b?`${i}; ${b.source}`:i,C)}putOnPath(o,a){const{machine:i}=this;if(!i.files.isFolder(
o)||(0,g.mY)(i,o))return;const f=(0,M.wG)(i);const v=(O,A)=>i.files.isProgram(f.join(O,(0,M.kX)(i,A)));const b=k(this.get("PATH"),f.delimiter);const C=b.find(O=>v(O,a))===o||v(o,"python3");if(b.includes(
o)&&C)return;this.prepend("PATH",o,`the toolkit's ${a}`);if(!b.includes(o)&&!this.preserved.has("PATH")){this.detected.append("PATH",o)}}list(){const o=new URLSearchParams(this.detected);for(const[f,v]of new URLSearchParams(
this.inherited[L])){if(f==="PATH"?!o.has(f,v):!this.byName.has((0,E.Ew)(this.machine,f))){o.append(f,v)}}const a=o.size>0||this.inherited[L]!==void 0;const i={name:L,value:o.toString(),source:"cmake-r\
ig",shown:void 0};return[...this.byName.values(),...a?[i]:[]]}outdated(){return Object.keys(this.inherited).filter(o=>o!==L&&this.get(o)===void 0)}}}),2801:(function(Q,G,c){c.d(G,{Rh:function(){return o},
jD:function(){return k},rI:function(){return p}});var x=c(3342);var M=c(5324);var E=c(4903);var g=c(351);var L=c(4813);const $=(a,i)=>(0,E.uK)(g.zM,false,a,{variable:i});const k={groups:{compile:{options:{
opt_level:(0,E.uK)((0,g.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:$("Compile kernels but do not run them, which needs no GPU.","COMPILE_ONLY"),arch:(0,E.uK)(g.Yj,"",'The GP\
U to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,E.uK)(g.Yj,"rocm","The compiler backend."),llvm_dir:(0,E.uK)(g.Yj,"","An LLVM to use in place of th\
e bundled one.")}},debug:{options:{dump_asm:$("Write the assembly to a file."),dump_ir:$("Write the IR to a file.","FLYDSL_DUMP_IR"),dump_dir:(0,E.uK)(g.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"\
FLYDSL_DUMP_DIR"}),ast_diff:$("Show how rewriting changes the syntax tree."),log_level:(0,E.uK)((0,g.Yq)(["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least severe message to log."),log_to_file:(0,
E.uK)(g.Yj,"","A file to log to."),log_to_console:$("Log to the console."),print_origin_ir:$("Show the IR before the first pass."),print_after_all:$("Show the IR after every MLIR pass."),enable_debug_info:$(
"Put debug information into compiled code."),enable_verifier:(0,E.uK)(g.zM,true,"Run the IR verifier."),show_stacktrace:$("Show the full stack trace of an error."),max_loc_depth:(0,E.uK)((0,g.nd)({min:1}),
5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,E.uK)(g.Yj,"rocm","The device runtime. It has to match the backend."),cache_dir:(0,E.uK)(g.Yj,"~/.flydsl/cache","Where compile\
d kernels are kept."),enable_cache:(0,E.uK)(g.zM,true,"Keep compiled kernels."),run_only:$("Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,E.uK)(g.Yj,"","Where tuned config\
urations are kept.")}}}};const D=/^(?:gfx[\da-f]+\S*)?$/;function _({type:a,variable:i},f){if(i==="ARCH")return D.test(f)?void 0:"takes it for the GPU architecture";const v=a.parse(f);if(a===g.zM){const C=/^(?:1|true|yes|on)$/i.
test(f);return f===""||v===C?void 0:"reads it as false"}const b=v instanceof x.HR||typeof v==="string"&&v!==f;return b?`rejects it (it takes ${a.label})`:void 0}function p(a,i){if(a.toLowerCase()!=="a\
uto")return a;const f=i.filter(b=>L.T.spellArch(b));const[v]=f;if(v&&f.length===1)return v;return new x.HR(`auto needs exactly one AMD architecture, but there ${v?`are ${(0,M.KE)(f)}`:"is none"}`)}function o(a,i){
const[f,v]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(b=>i.get(b)??"rocm");if(f?.toLowerCase()!==v?.toLowerCase()){a.fail("flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flyds\
l.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const b of(0,E.Bq)({groups:{flydsl:k}})){const C=a.machine.variables[b.variable];const O=C!==void 0&&C===i.get(b.variable)?_(b,C):void 0;if(O){
a.warn(`The job has ${b.variable}=${(0,M.TL)(C??"")}, and FlyDSL ${O}.`,`Set the option ${b.path}.`)}}}}),9628:(function(Q,G,c){c.d(G,{Bz:function(){return D},EA:function(){return k},Zy:function(){return L},
ll:function(){return $},mY:function(){return g}});var x=c(5324);var M=c(6906);const E=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function g({files:_},p){return E.test(p)||
E.test(_.realPath(p))}function L(_,p){const[o=[],a=[]]=[_,p].map(f=>(f.match(/\d+/g)??[]).map(Number));const i=o.findIndex((f,v)=>f!==a[v]);return i<0?o.length-a.length:(o[i]??0)-(a[i]??-1)}function $(_,p,o){
return _.files.list(p).filter(a=>o.test(a)).sort((a,i)=>L(i,a)).map(a=>(0,M.wG)(_).join(p,a))}function k(_,p){const o=(0,M.wG)(_.machine);return p.flatMap(a=>{const i=_.variable(a);if(i===void 0)return[];
if(o.isAbsolute(i)&&_.machine.files.isFolder(i)){return{root:o.resolve(i),source:a}}const f=i.includes(o.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";_.fail(`${a}=${(0,
x.TL)(i)} is not the full path of a folder that exists.`,f);return[]})}function D(_,[p,...o]){const{files:a}=_.machine;const i=p&&o.find(({root:f})=>a.realPath(f)!==a.realPath(p.root));if(!i)return;_.
warn(`${p.source} and ${i.source} name different toolkits, ${p.root} and ${i.root}. The first is used for what the job leaves unset.`,"Set only one of them.")}}),5512:(function(Q,G,c){c.d(G,{BX:function(){
return E},P$:function(){return M},hR:function(){return x}});function x(g,L){const $=g.filter(({uuid:k})=>k?.toLowerCase().startsWith(L.toLowerCase()));return $.length===1?$[0]:void 0}function M(g,L){const $=[];
for(const k of g.split(",")){const D=L(k);if(D===void 0)break;$.push(D)}return $}function E(g){return/^(?:|-1|none|void|NoDevFiles)$/i.test(g.trim())}}),3507:(function(Q,G,c){c.d(G,{V:function(){return $},
r:function(){return g}});var x=c(968);var M=c(6906);const E=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function g(k){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(k)}function L(k,D){return k.match(new RegExp(`(?<=^cmake-rig ${D} ).+`,"gm"))??[]}class ${inspection;program;packages;answer=(0,
x.RZ)(async()=>{if(this.program===void 0)return"";const D=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(D.stdout)){this.inspection.probeFailed(this.program,D)}return D.stdout});anyTorchFolder=(0,
x.RZ)(async()=>{const{machine:D}=this.inspection;const _=this.program===void 0?(0,M.K7)(D,"python3")??(0,M.K7)(D,"python"):void 0;return L(_?(await this.ask(_)).stdout:await this.answer(),"torch")[0]});constructor(D,_,p){
this.inspection=D;this.program=_;this.packages=p}async foldersOf(...D){const _=await this.answer();return D.flatMap(p=>L(_,p))}async torch(){const{machine:D}=this.inspection;const _=(0,M.wG)(D);const p=(await this.
foldersOf("torch")).find(a=>D.files.isFolder(_.join(a,"lib")));if(!p)return void 0;const o=D.files.read(_.join(p,"version.py"))??"";return{libraries:_.join(p,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(o)?.[1]}}ask(D){const{machine:_}=this.inspection;const p=(0,M.wG)(_);const o=this.inspection.variable("PYTHONPATH")?.split(p.delimiter).filter(i=>p.isAbsolute(i));const a={..._.variables,PYTHONPATH:o?.
join(p.delimiter),PYTHONIOENCODING:"utf-8"};return _.probe(D,["-c",E,"torch",...this.packages],a)}}}),395:(function(Q,G,c){c.d(G,{i:function(){return b},r:function(){return v}});var x=c(2869);var M=c(
3342);var E=c(5324);var g=c(6906);var L=c(3708);var $=c(3507);var k=c(6092);var D=c(4903);var _=c(2801);;const p=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function o({config:C,configFile:O}){const A=[{flydsl:_.jD},C["option-groups"]].flatMap(j=>(0,D.Bq)({groups:j}));const U=new Set;const V=A.flatMap(({path:j,variable:K})=>{const F=[j,K].find(z=>U.has(z));
U.add(j).add(K);const W=(0,k.Bs)(K)||p.test(K);const Y=F?`${F} is declared twice`:W?`${K} controls other programs, so it cannot be an option`:"";return Y?(0,x.z3)("bad-config",`option-groups: ${j}: ${Y}\
.`,{file:O}):[]});return{options:A,problems:V}}function a(C,O){const A=(F,W="options",Y)=>(0,x.z3)("bad-usage",F.about(W),{hint:Y});const U=C.indexOf("=");if(U<0)return A(new M.HR(`${(0,E.TL)(C)} is n\
ot name=value`));const V=C.slice(0,U).trim();const j=O.find(({path:F,variable:W})=>V===F||V===W);if(!j){const F=(0,E.kp)(V,O.flatMap(({path:W,variable:Y})=>[W,Y]));return A(new M.HR(`there is no optio\
n ${(0,E.TL)(V)}`,F),"options","`cmake-rig options` lists them.")}const K=j.type.parse(C.slice(U+1).trim());return K instanceof M.HR?A(K,`options: ${j.path}`):{option:j,value:j.type.format(K)}}function i(C,O){
const A=C.map(U=>a(U,O));return{settings:A.filter(U=>"option"in U),problems:A.filter(U=>"severity"in U)}}var f=c(6495);;function v(C){const O=C.map(U=>f.c.find(V=>V.spellArch(U)));const[A]=O;if(!A||O.
includes(void 0)){const U=(0,E.TL)(C[O.indexOf(void 0)]??"");return new M.HR(`${U} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)}return O.every(U=>U===A)?A:new M.HR("it mixes the a\
rchitectures of two vendors")}function b(C,O){const{settings:A,command:[U=""]=[]}=O;const V=o(O);const j=i(A.options,V.options);const K=[...V.problems,...j.problems];const F=(X,q)=>{if(!(q instanceof M.
HR))return q;K.push((0,x.z3)("bad-usage",q.about(X)));return void 0};const W=(0,L.jF)(A.variables).flatMap(({line:X,edit:q})=>F(`variables, line ${X}`,q)??[]);const Y=A["gpu-archs"].map(X=>X.toLowerCase());
const z=Y.length>0?F("gpu-archs",v(Y)):void 0;const J=A["gpu-vendor"];if(z&&J!=="auto"&&J!==z.name){F("gpu-archs",new M.HR(`they are ${z.name}'s, but gpu-vendor is ${J}`))}const ee=(0,$.r)(U)?(0,g.Kp)(
C,U):void 0;const te=A.python;const ne=te&&F("python",(0,g.Kp)(C,te)??new M.HR(`there is no program ${(0,E.TL)(te)}`));if(!te&&!ee&&A["library-path"].includes("torch")){F("library-path",new M.HR("torc\
h needs the python input, to know whose torch is meant"))}if(K.length>0)return K;const re=ee??ne;return{...O,vendors:z?[z]:f.c.filter(({name:X})=>J==="auto"||J===X),archs:z&&Y,python:re,runsPython:!!ee,
options:j.settings,edits:W}}}),3807:(function(Q,G,c){c.d(G,{d:function(){return x}});function x(M){return M.flatMap(({arch:E})=>E??[])}}),6495:(function(Q,G,c){c.d(G,{c:function(){return Pe}});var x=c(
682);var M=c(4813);var E=c(3515);;const g=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const L=new Map([["a",{arch:90,version:"12.0"}],["f",{arch:100,version:"12.9"}]]);const $=[
32,53,62,72,87,88,101,110];const k=new Map([[101,110],[110,101]]);function D(e){const[,s="",t="",n="",h=""]=g.exec(e.toLowerCase())??[];const u=Number(s+t);if(u<(L.get(n)?.arch??30))return void 0;return{
number:u,variant:n,code:h==="+ptx"?"":h,hasPtx:h!==""&&h!=="-real"}}function _({number:e,variant:s,code:t}){return`${e}${s}${t}`}function p(e){const s=D(e);return s&&_(s)}function o({number:e,variant:s,
hasPtx:t}){return`${Math.floor(e/10)}.${e%10}${s==="a"?"a":""}${t?"+PTX":""}`}const a=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,
10,13],[80,11,13]];function i(e){if(!(Number.parseFloat(e)<11.1))return void 0;const s=Number.parseInt(e,10);return a.filter(([,t,n])=>t<=s&&s<=n).map(([t])=>t)}function f(e,s){const t=[s.number,k.get(
s.number)].find(n=>n&&e.includes(n));return t?{...s,number:t}:void 0}function v(e,s){const t=Math.max(...e.filter(n=>n<s.number&&!$.includes(n)));return t>0?{number:t,variant:"",code:"",hasPtx:true}:void 0}
function b(e,s){const[t,n]=[D(e),Number(s)];if(!t||f([n],t))return true;if(t.number>n||t.variant==="a")return false;const h=t.variant==="f"||t.code==="-real";return!h||Math.floor(t.number/10)===Math.floor(
n/10)}var C=c(968);var O=c(5324);var A=c(6906);var U=c(5512);var V=c(3807);;const j=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const K=new Map([["36","87"],
["38","110"]]);function F({machine:{files:e}}){const s=e.read("/etc/nv_tegra_release");const t=/nvidia,tegra(\w+)/.exec(e.read("/proc/device-tree/compatible")??"")?.[1];const n=s!==void 0||e.exists("/\
dev/nvhost-ctrl-gpu");if(!n)return[];const h=j.get(t??"")??K.get(/^# R(\d+)/.exec(s??"")?.[1]??"");const u=e.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"0",
name:u,arch:h,uuid:void 0,instances:[]}]};function W(e){return!/^\s*(?:GPU|MIG)-/.test(e)}function Y(e,s,t){const n=W(e);const h=(0,U.P$)(e,u=>{if(!n)return W(u)?void 0:t(u.trim());return s[Number.parseInt(
u,10)]});return new Set(h).size===h.length?h:[]};const z=["index","uuid","compute_cap","driver_version","memory.total","name"];const J="it needs a reset";const ee=[["pstate",/is lost|Unknown Error/i,"\
the driver cannot reach it"],["pstate",/requires reset/i,J],["gpu_recovery_action",/reset|reboot/i,J],["reset_status.reset_required",/^Yes$/i,J],["fabric.state",/^In Progress$/i,"the fabric manager ha\
s not finished setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const te=["index",...new Set(ee.map(([e])=>e)),"mig.mode.current","memory.used"];const ne={badArgument:2,
noDevices:6};const re=/^Unable to determine the device handle for .*/gim;async function X(e,s,t){const n=await e.ask(s,`--query-gpu=${t.join(",")}`,"--format=csv,noheader,nounits");const h=/Field "(.+?)" is not a valid field/.
exec(n.stdout+n.stderr)?.[1]??"";if(n.status===ne.badArgument&&t.includes(h)){return X(e,s,t.filter(S=>S!==h))}const u=n.stdout.split("\n").flatMap(S=>{const P=S.split(",").map(y=>y.trim());if(P.length<
t.length||!/^\d{1,4}$/.test(P[0]??""))return[];return new Map(t.map((y,H)=>[y,P.slice(H,y==="name"?void 0:H+1).join(", ")]))});return{rows:u,answer:n}}function q(e){return new Map(e.split(/^(?=\S)/m).
map(s=>[/^GPU (\d+):/.exec(s)?.[1]??"",[...s.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].map(([,t="",n=""])=>({profile:t,uuid:n}))]))}function ie(e,s,t){const n=(H,w)=>w.exec(e.get(H)??s?.get(
H)??"")?.[0];const h=[...e.values()].some(H=>/GPU is lost/i.test(H));const u=n("memory.total",/^\d+/);const S=n("memory.used",/^\d+/);const P={id:e.get("index")??"",name:e.get("name")??"",arch:n("comp\
ute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:h?"the driver cannot reach it":ee.find(([H,w])=>n(H,w))?.[2],isExclusive:n("compute_mode",/^Exclusive/i)!==void 0};const y=t.length===0&&n("mig.mode\
.current",/^Enabled$/i);return{...P,obstacle:P.obstacle??(y?"it is in MIG mode and has no instance":void 0),uuid:n("uuid",/^GPU-[\w-]+$/),memoryMiB:u?Number(u):void 0,index:Number(P.id),usedMemory:u&&
S?Number(S)/Number(u):void 0,driver:n("driver_version",/^\d+(?:\.\d+)+$/),instances:t.map(({profile:H,uuid:w})=>({...P,name:`${P.name} MIG ${H}`,uuid:w,id:w,isSolitary:true}))}}function de(e,s){const t=Math.
max(e.length+s.length,...e.map(({id:h})=>Number(h)+1));const n=s.toReversed();return Array.from({length:t},(h,u)=>{const S=String(u);const P=()=>({id:S,name:"unknown card",arch:void 0,uuid:void 0,instances:[],
obstacle:`the driver cannot reach it (${n.pop()?.trim()??"it is not listed"})`});return e.find(y=>y.id===S)??P()})}async function ue(e,s){const[{rows:t,answer:n},h,u]=await Promise.all([X(e,s,z),X(e,s,
te),e.ask(s,"-L")]);const S=q(u.stdout);const P=t.map(w=>{const Z=w.get("index")??"";return ie(w,h.rows.find(fe=>fe.get("index")===Z),S.get(Z)??[])});const y=`${n.stdout}
${n.stderr}`.match(re)??[];const H=y.length===0&&(n.status===ne.noDevices||n.status===0&&/^(?:No devices.*)?$/.test(n.stdout.trim()));if(P.length===0){if(!H)e.driverFailed(e.describeFailure("nvidia-sm\
i",n));return[]}if(n.status!==0&&y.length===0){e.probeFailed("nvidia-smi",{...n,stdout:n.stdout.replace(/^\d+,.*\n?/gm,"")})}return y.length>0?de(P,y):P};const r="/usr/lib/wsl/lib/nvidia-smi";function m(e,s){
if(s===void 0){return e.flatMap(u=>u.instances.length>0?u.instances:u)}const t=u=>u.instances[0]??u;const n=e.flatMap(u=>u.instances);const h=(0,C.x)(u=>{const S=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(u)?.[1];
const P=(0,U.hR)(e,S??u);return(0,U.hR)(n,u)??(P&&(S?{...t(P),uuid:u}:t(P)))});return Y(s,e.map(t),h)}function d(e,s,t){const n=`CUDA_VISIBLE_DEVICES hides all ${(0,O.hS)(t,"NVIDIA GPU")}.`;if((0,U.BX)(
s))e.note(n);else{e.warn(n,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function l(e){const{machine:s}=e;const t=(0,A.K7)(s,"nvidia-smi")??[r].find(w=>s.
files.isProgram(w));const n=t?await ue(e,t):F(e);if(n.length===0)return void 0;const h={source:t?"nvidia-smi":"Jetson",driver:n.find(({driver:w})=>w)?.driver};const u=s.variables.CUDA_VISIBLE_DEVICES;
const S=m(n,u);if(u!==void 0&&S.length===0)d(e,u,n.length);const P=s.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,C.Am)(n.map(({name:w,arch:Z})=>`${w} ${Z??""}`)).length>1;const y=(0,C.Am)((0,V.d)(n));
if(u!==void 0&&W(u)&&P&&S.length>0&&S.length<n.length){const w=u.split(",").map(oe=>oe.trim());const Z=y.length>1;if(Z){e.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any of \
them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const fe=S.map((oe,Ce)=>({...oe,id:w[Ce]??oe.id,arch:Z?void 0:oe.arch}));return{...h,visible:fe,
archs:y}}const H=P||!W(u??"")||n.some(({obstacle:w,instances:Z})=>w??Z.length>0);return{...h,visible:S.map(w=>({...w,id:(H?w.uuid:void 0)??w.id})),archs:(0,V.d)(S)}}var I=c(2317);var R=c(9628);;const T=new Map(
[[11,450],[12,525],[13,580]]);function B({machine:e},s,{root:t,source:n,compiler:h}){for(const u of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){s.setDetected(u,t,n)}s.setDetected("CUDACXX",h,n);if(h)
s.putOnPath((0,A.wG)(e).dirname(h),"nvcc")}function N(e,s,t){if(!t?.archs)return s;const{archs:n,version:h,root:u}=t;const S=`CUDA ${h??u} cannot compile for architecture ${s.number}${s.variant}`;const P=f(
n,s);const y=L.get(s.variant)?.version;if(P&&y&&h&&(0,R.Zy)(h,y)<0){e.warn(`${S}, so ${P.number} stands in for it.`,`That suffix needs CUDA ${y} or later.`);return{...P,variant:""}}if(P)return P;const H=v(
n,s);if(!H)e.warn(`${S}, so it is left out.`,"That GPU needs an older toolkit.");else{const w="The driver then compiles kernels at start-up. A newer toolkit avoids that.";e.warn(`${S}, so ${H.number} \
with PTX stands in for it.`,w)}return H}async function se({machine:e},s,{python:t,toolkit:n}){const h=await t.anyTorchFolder();const u=h&&e.files.read((0,A.wG)(e).join(h,"utils","cpp_extension.py"));const S=/supported_arches\s*=\s*\[([^\]]*)\]/.
exec(u??"")?.[1]?.match(/\d+\.\d\w?/g);const P=(S??[]).flatMap(w=>D(w)??[]);const y=P.map(({number:w})=>w).filter(w=>n?.archs?.includes(w)??true);const H=s.flatMap(w=>{if(P.length===0||P.some(Z=>Z.number===
w.number&&Z.variant===w.variant)){return w}return y.includes(w.number)?{...w,variant:""}:v(y,w)??[]}).map(o);return H.filter(w=>!H.includes(`${w}+PTX`))}function ae(e,{driver:s,toolkit:t}){const n=t?.
version??"";const h=T.get(Number.parseInt(n,10))??0;if(!s||Number.parseInt(s,10)>=h)return;e.warn(`CUDA ${n} needs driver ${h} or later, but the driver is ${s}.`,"Its programs run only with a forward-\
compatibility package.")}async function le(e,s,t){const n=t.archs.flatMap(u=>D(u)??[]).flatMap(u=>N(e,u,t.toolkit)??[]);if(t.isRequested&&n.length===0){e.fail("gpu-archs: the toolkit can compile for n\
one of them.")}const h={CUDAARCHS:n.map(_),TORCH_CUDA_ARCH_LIST:await se(e,n,t)};for(const[u,S]of Object.entries(h)){(0,I.hn)(e,s,t,{name:u,archs:S,spell:p})}ae(e,t);return h.CUDAARCHS};const ve="/usr\
/lib/nvidia-cuda-toolkit";function he({machine:e},s){const t=(0,A.wG)(e);const n=e.files.realPath(s);const h=t.dirname(n)===e.files.realPath(t.dirname(s));return h||t.basename(n)!==t.basename(s)?s:n}function ce(e,s){
const{machine:t}=e;const n=(0,A.wG)(t).join(s,"bin",(0,A.kX)(t,"nvcc"));return t.files.isProgram(n)?he(e,n):void 0}async function me(e,s){const t=(0,A.wG)(e.machine);const n=he(e,s);const{stdout:h,stderr:u}=await e.
ask(n,"-v","__cmake_rig__");const S=/^#\$ TOP=(.+?)\r?$/m.exec(`${h}
${u}`)?.[1];const P=S&&t.resolve(S).replace(/[/\\]targets[/\\][^/\\]+$/,"");const y=P&&!P.startsWith(ve)&&ce(e,P);return y?P:t.resolve(n,"..","..")}async function ge(e){const s=(0,R.EA)(e,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const t=e.variable("CUDACXX");if(t){const n=(0,A.Kp)(e.machine,t)??(0,A.Kp)(e.machine,t.split(" -",1).join(""));if(!n){e.fail(`CUDACXX=${(0,O.TL)(t)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(n)){s.push({root:await me(e,n),source:"CUDACXX"})}}(0,R.Bz)(e,s);return[...s,...(0,R.EA)(e,["CUDA_PATH"])][0]}async function pe(e,s){const{machine:t}=e;
const n=(0,A.wG)(t);const h=(0,A.K7)(t,"nvcc");if(h)return{root:await me(e,h),source:"nvcc on PATH"};const u=e.variable("CONDA_PREFIX");const S=e.variable("PROGRAMFILES")??"C:\\Program Files";const P=t.
platform==="win32"?(0,R.ll)(t,n.join(S,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,R.ll)(t,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(u?[u,n.join(u,"Library")]:[]).map(
y=>({root:y,source:"CONDA_PREFIX"})),...(await s.foldersOf("nvidia")).flatMap(y=>(0,R.ll)(t,y,/^cu\d+$/)).map(y=>({root:y,source:"pip"})),...P.map(y=>({root:y,source:"its usual folder"}))].find(({root:y})=>ce(
e,y))}function Ee({machine:e},s){const t=n=>e.files.read((0,A.wG)(e).join(s,n))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(t("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(t(
"version.txt"))?.[1]}async function _e(e,s){const[t,n]=await Promise.all([e.ask(s,"--version"),e.ask(s,"--list-gpu-arch")]);const h=/\bV(\d+\.\d+[\d.]*)/.exec(t.stdout)?.[1];if(!h)e.probeFailed(s,t);const u=n.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:h,archs:u??i(h??"")}}function Ae({machine:e},s){const{files:t}=e;const n=(0,A.wG)(e);const h=[s,...(0,R.ll)(e,n.join(s,"targets"),/-linux$/)];
const u=(P,y)=>P.flatMap(H=>y.map(w=>n.join(H,w)));const S=e.platform==="win32"?u([s],["bin/x64","bin"]):[...u([s],["lib64"]),...u(h.toReversed(),["lib"])];return{include:u(h,["include"]).find(P=>t.isFile(
n.join(P,"cuda_runtime.h"))),libraries:S.find(P=>t.list(P).some(y=>/^(?:libcudart\.so|cudart64_)/.test(y)))}}function De({machine:e},s){const[,t,n=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(s)??[];return[`${t??
""}/math_libs${n}/lib64`].filter(h=>t&&e.files.isFolder(h))}async function Ie(e,s){if((0,A.K7)(e.machine,"nvidia-smi"))void s.anyTorchFolder();let t=await ge(e)??await pe(e,s);if(t&&!ce(e,t.root)&&(0,
A.K7)(e.machine,"nvcc")){e.warn(`${t.source} names ${t.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);t=await pe(e,s)}if(!t)return void 0;const n=ce(e,t.root);const h=n?
await _e(e,n):void 0;const u=h?.version??Ee(e,t.root);return{...t,compiler:n,version:u,archs:h?.archs,...Ae(e,t.root),moreLibraries:De(e,t.root)}};const be={name:"nvidia",toolkitName:"CUDA",language:"\
CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_ORDER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:l,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:[
"nvidia"],findToolkit:Ie,exportToolkit:B,openMpFolders:()=>[],spellArch:p,archVariable:"CUDAARCHS",exportArchs:le,runsOn:b,switches:e=>["WITH_GPU",...(0,E.Jb)(e).cuda],moreArchEntries:[]};;const Re={nvidia:be,
amd:M.T};const Pe=x.M.map(e=>Re[e])})};;
