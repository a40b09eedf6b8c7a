"use strict";exports.id=395;exports.ids=[395];exports.modules={4813:(function(Q,G,c){c.d(G,{T:function(){return dt}});var U=c(3515);var $=c(2317);var R=c(5324);var f=c(6906);var k=c(5512);var w=c(3807);;function T(i,_){
const m=new Set;return(0,k.P$)(i,g=>{const P=g.trim();const b=/^\d+$/.test(P)?_[Number(P)]:/^GPU-./i.test(P)?(0,k.hR)(_,P):void 0;if(!b||m.has(b))return void 0;m.add(b);return b})}function A(i,_){const m=g=>g.
startsWith("GPU-")?(0,k.hR)(_,g):/^(?:0|[1-9]\d*)$/.test(g)?_[Number(g)]:void 0;return[...new Set((0,k.P$)(i,m))]};const I=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/n\
odes"];const p="HSA_OVERRIDE_GFX_VERSION";function r({arch:i=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(i)}function a(i,_,m){return`gfx${i}${_.toString(16)}${m.toString(16)}`}function o(i){
const[_,m=0,g=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(i??"")?.slice(1).map(Number)??[];return _===void 0?void 0:a(_,m,g)}function u({machine:{files:i}},_){const m=i.read(`${_}/properties`);const g=K=>new RegExp(
`^${K} (\\d+)$`,"m").exec(m??"")?.[1]??"0";const P=Number(g("gfx_target_version"));if(P===0||g("simd_count")==="0"){return{gpu:void 0,canOpen:m!==void 0}}const b=a(Math.floor(P/1e4),Math.floor(P/100)%
100,P%100);const L=BigInt(g("unique_id"));return{gpu:{name:`AMD ${b}`,arch:b,uuid:L===0n?void 0:`GPU-${L.toString(16).padStart(16,"0")}`},canOpen:i.canOpen("/dev/kfd")&&i.canOpen(`/dev/dri/renderD${g(
"drm_render_minor")}`)}}function h(i,_){const m=`The kernel lists ${(0,R.hS)(_.length,"AMD GPU")}, but this user can open none.`;const g="It needs /dev/kfd and /dev/dri/renderD*, usually through the r\
ender group.";const P=i.machine.files.exists("/dev/kfd")&&!_.every(r);if(P)i.driverFailed(`${m} ${g}`);else i.warn(m,g)}function D(i){const{files:_}=i.machine;const m=I.find(L=>_.isFolder(L));if(!m)return void 0;
const g=_.list(m).filter(L=>/^\d+$/.test(L)).sort((L,K)=>Number(L)-Number(K)).map(L=>u(i,`${m}/${L}`));const P=g.flatMap(({gpu:L})=>L??[]);if(P.length===0)return void 0;const b=g.filter(({canOpen:L})=>L).
flatMap(({gpu:L},K)=>{const Y=i.variable(`${p}_${K}`)??i.variable(p);return L?{...L,arch:o(Y)??L.arch}:[]});if(b.length===0)h(i,P);return b}function C(i,_){for(const[m,g=""]of Object.entries(i.machine.
variables)){if(!m.startsWith(p))continue;const P=o(g);const b=_.find(L=>L.arch===P);if(!P){i.warn(`${m}=${(0,R.TL)(g)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else if(b){i.warn(
`${m}=${g} makes ROCm treat ${b.name} as ${P}, so that is what is built for.`)}}};function d(i){return i.split(/^Agent \d+/m).flatMap(_=>{const m=b=>new RegExp(`^ *${b}: +(\\S.*)$`,"m").exec(_)?.[1]?.
trim();const g=/^gfx[\da-f]+$/.exec(m("Name")??"")?.[0];const P=/^GPU-[\da-f]+$/.exec(m("Uuid")??"")?.[0];return g&&g!=="gfx000"?{name:m("Marketing Name")??`AMD ${g}`,arch:g,uuid:P}:[]})}async function l(i){
const{machine:_}=i;const m=[i.variable("ROCM_HOME"),i.variable("ROCM_PATH"),"/opt/rocm"];const g=(0,f.K7)(_,"rocminfo")??m.flatMap(b=>b?(0,f.wG)(_).join(b,"bin/rocminfo"):[]).find(b=>_.files.isProgram(
b));if(!g)return[];const P=await _.probe(g,[],{..._.variables,ROCR_VISIBLE_DEVICES:void 0});if(P.status===0&&/^Agent \d/m.test(P.stdout))return d(P.stdout);i.driverFailed(i.describeFailure("rocminfo",
P));return[]}function O(i,_){const{variables:m}=i.machine;const g=m.HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[P,b]=[m.ROCR_VISIBLE_DEVICES,m[g]];const L=P===void 0?
[..._]:T(P,_);const K=b===void 0?L:A(b,L);if(K.length===0){const[Y,rt=""]=L.length===0?["ROCR_VISIBLE_DEVICES",P]:[g,b];const at=`${Y} hides all ${(0,R.hS)(_.length,"AMD GPU")}.`;const lt=`${g} counts\
 from 0 within what ROCR_VISIBLE_DEVICES leaves, so set only one of them.`;if((0,k.BX)(rt))i.note(at);else i.warn(at,P!==void 0&&L.length>0?lt:void 0)}return K}async function H(i,_){const m=D(i);const g=m??
await l(i);if(g.length===0)return void 0;if(g.every(r)&&!await _()){const Y=`The processor's graphics (${(0,w.d)(g).join(", ")}) are not used, as ROCm was not found.`;i.warn(Y,"Set gpu-vendor to amd t\
o use them, or to none.");return void 0}C(i,g);const P=O(i,g.map((Y,rt)=>({...Y,id:String(rt)})));const b=!P.every(r);const L="it is the processor's graphics, and there is a card beside it";const K=P.
map(Y=>b&&r(Y)?{...Y,obstacle:L}:Y);return{visible:K,archs:(0,w.d)(K.filter(Y=>!Y.obstacle)),source:m?"KFD topology":"rocminfo"}}var N=c(9628);;const j=["_rocm_sdk_devel","_rocm_sdk_core"];const B="pi\
p";function F({machine:i}){return["ROCM_HOME","ROCM_PATH",...i.platform==="win32"?["HIP_PATH"]:[]]}function W({machine:i},_){const m=g=>i.files.read((0,f.wG)(i).join(_,".info",g));return/^\d+(?:\.\d+)+/.
exec(m("version-rocm")??m("version")??"")?.[0]}function z({machine:i},_){const m=(0,f.wG)(i);const g=m.resolve(i.files.realPath(_),"..","..");if(!i.files.read(_)?.includes("rocm_sdk")){return{root:g.replace(
/[/\\]hip$/,""),source:"hipcc on PATH"}}const P=[...(0,N.ll)(i,m.join(g,"lib"),/^python\d/),m.join(g,"Lib")];const b=j.flatMap(L=>P.flatMap(K=>["site-packages","dist-packages"].map(Y=>m.join(K,Y,L)))).
find(L=>i.files.isFolder(L));return b?{root:b,source:B}:void 0}function J(i){const{machine:_}=i;const m=(0,f.wG)(_);const g=i.variable("PROGRAMFILES")??"C:\\Program Files";const P=_.platform==="win32"?
(0,N.ll)(_,m.join(g,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...(0,N.ll)(_,"/opt/rocm",/^core-\d/),...(0,N.ll)(_,"/opt",/^rocm-\d/)];const b=K=>_.files.list(m.join(K,"bin")).some(Y=>Y.startsWith(
"hipcc"));const L=P.find(K=>W(i,K)??b(K));return L?{root:L,source:"its usual folder"}:void 0}async function X(i,_){const[m]=await _.foldersOf(...j);if(m)return{root:m,source:B};const g=(0,f.K7)(i.machine,
"hipcc");return g?z(i,g):J(i)}async function tt(i,_){const{machine:m}=i;const g=(0,N.EA)(i,F(i));(0,N.Bz)(i,g);const P=g[0]??await X(i,_);if(!P)return void 0;const b=(0,f.wG)(m).join(P.root,m.platform===
"win32"?"bin":"lib");return{...P,version:W(i,P.root),libraries:m.files.isFolder(b)?b:void 0}}function nt(i,_,{root:m,source:g}){const{machine:P}=i;for(const b of F(i))_.setDetected(b,m,g);if(g!==B||!(0,
f.K7)(P,"hipcc")){_.putOnPath((0,f.wG)(P).join(m,"bin"),"hipcc")}}function st(i,_){const m=(g,...P)=>g?P.map(b=>(0,f.wG)(i.machine).join(g,b)):[];return[...m(i.variable("ROCmVersion_DIR"),"llvm/lib","\
lib"),...[_?.root??i.variable("ROCM_PATH"),"/opt/rocm"].flatMap(g=>m(g,"llvm/lib","lib/llvm/lib"))]};const Z=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;const et="PYTORCH_RO\
CM_ARCH";function it(i){return Z.exec(i.toLowerCase())?.[0]}function ut(i,_){const m=/^(gfx\d+)-.*generic/.exec(i)?.[1];return m?_.slice(0,-2)===m:(0,$.GW)(i)===_}const dt={name:"amd",toolkitName:"ROC\
m",language:"HIP",deviceVariables:["ROCR_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{mask:"ROCR_VISIBLE_DEVICES",innerMasks:["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"]},findDevices:H,
rootVariables:["ROCM_HOME","ROCM_PATH"],pythonPackages:j,findToolkit:tt,exportToolkit:nt,openMpFolders:st,spellArch:it,archVariable:et,exportArchs(i,_,m){(0,$.hn)(i,_,m,{name:et,archs:m.archs,spell:it});
return Promise.resolve([...m.archs])},runsOn:ut,switches:i=>["WITH_ROCM",...(0,U.Jb)(i).rocm],moreArchEntries:["GPU_TARGETS"]}}),2317:(function(Q,G,c){c.d(G,{E5:function(){return w},GW:function(){return f},
I2:function(){return k},hn:function(){return T}});var U=c(968);var $=c(5324);var R=c(351);function f(A){return/^(?:[\d.]+|[^:]+)/.exec(A)?.[0]??A}function k(A){const I=p=>f(p).padStart(20)+p;return(0,
U.Am)(A).sort((p,r)=>I(p)<I(r)?-1:1)}function w(A,I){const p=(0,R.ry)(A??"",/[; ]/).map(I);return p.length>0&&p.every(r=>r!==void 0)?p:void 0}function T(A,I,p,{name:r,archs:a,spell:o}){const u=k(a);const h=u.
join(";");if(p.isRequested){if(h)I.set(r,h,"gpu-archs",h);return}I.setDetected(r,h,p.source);const D=A.variable(r)??"";const C=w(D,o)?.map(f);const d=u.filter(l=>C?.includes(f(o(l)??l))===false);if(d.
length===0)return;A.warn(`The job's ${r}=${(0,$.TL)(D)} is kept, but lacks ${(0,$.KE)(d)} for the GPUs here.`,"Unset it, or give gpu-archs.")}}),3708:(function(Q,G,c){c.d(G,{EH:function(){return k},HU:function(){
return a},jF:function(){return r}});var U=c(3342);var $=c(968);var R=c(6092);var f=c(8390);const k=128*1024-1;const w="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of\
 several lines goes between A<<END and END";const T="NODE_OPTIONS and names that start with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function A(o){if(!R.nN.test(o.name)){return new U.
HR(`it does not start with a variable name; ${w}`)}if((0,R.Bs)(o.name))return new U.HR(T);return o.value.includes("\0")?new U.HR("the value has a NUL character"):o}function I(o){const u=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.
exec(o);if(!u)return new U.HR(`it is not an edit; ${w}`);const[h,D="",C,d]=u;return A({name:D,operator:d,delimiter:C,value:o.slice(h.length)})}function p(o){return/^[A-Za-z\d+/]+==?$/.test(o)&&/[a-z]/.
test(o)&&/[A-Z\d]/.test(o)&&(o.length%4===0||o.length>16)}function r(o){const u=o.split(/\r?\n/);const h=[];for(let D=0;D<u.length;D++){const[C,d]=[u[D]?.trim()??"",D+1];const[,l,O]=/^([^=<]*)<< *(\S+)$/.
exec(C)??[];if(l!==void 0){do D++;while(D<u.length&&u[D]?.trim()!==O);const H=u.slice(d,D).join("\n");const N=new U.HR("it starts a value of several lines, but no later line has just the word that fol\
lows <<");h.push({line:d,edit:D<u.length?A({name:l,operator:"",delimiter:void 0,value:H}):N})}else if(h.length>0&&p(C)){h.push({line:d,edit:new U.HR(`it looks like the rest of the value above it; ${w}`)})}else if(C)
h.push({line:d,edit:I(C)})}return h}function a(o,u,h){const{operator:D,value:C,delimiter:d=h}=o;if(D==="")return C;if(D==="?")return u===void 0?C:void 0;const[l,O]=[(0,f.Mc)(u,d),(0,f.Mc)(C,d)];if(u===
void 0&&(D==="-"||O.length===0))return void 0;if(D==="^")return(0,$.Am)([...O,...l]).join(d);if(D==="+")return(0,$.Am)([...l,...O]).join(d);const H=new Set(O);return l.filter(N=>!H.has(N)).join(d)}}),
8390:(function(Q,G,c){c.d(G,{Ew:function(){return T},Mc:function(){return w},TP:function(){return f},hS:function(){return A},iC:function(){return I},q0:function(){return k}});var U=c(968);var $=c(6906);
var R=c(9628);const f="CMAKE_RIG_DETECTED";const k="variables";function w(p,r){return(0,U.Am)((p??"").split(r)).filter(Boolean)}function T({platform:p},r){return p==="win32"?r.toUpperCase():r}function A(p){
const r=new Map(Object.entries(p.variables).map(([o,u])=>[T(p,o),u]));const{delimiter:a}=(0,$.wG)(p);for(const[o,u]of new URLSearchParams(r.get(f))){const h=T(p,o);if(h==="PATH"){r.set(h,w(r.get(h),a).
filter(D=>D!==u).join(a))}else if(r.get(h)===u)r.delete(h)}r.delete(f);return Object.fromEntries(r)}class I{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(r,a,o){this.
machine=r;this.inherited=a;this.preserved=new Set(o.map(u=>T(r,u)))}get(r){const a=T(this.machine,r);const o=this.preserved.has(a)||a==="PATH";return this.byName.get(a)?.value??(o?this.inherited[r]:void 0)??
this.machine.variables[a]}isEdited(r){return this.byName.get(T(this.machine,r))?.source===k}set(r,a,o,u){const h=T(this.machine,r);if(this.preserved.has(h))return;this.byName.set(h,{name:r,value:a,source:o,
shown:u});if(h!=="PATH")this.detected.delete(r)}setDetected(r,a,o){if(!a||this.get(r)||this.preserved.has(T(this.machine,r)))return;this.set(r,a,o,a);this.detected.set(r,a)}prepend(r,a,o){const{delimiter:u}=(0,
$.wG)(this.machine);const h=w(this.get(r),u);const D=this.byName.get(r);const C=`${a}${u}${D?.shown??"\u2026"}`;this.set(r,(0,U.Am)([a,...h]).join(u),D?`${o}; ${D.source}`:o,C)}putOnPath(r,a){const{machine:o}=this;
if(!o.files.isFolder(r)||(0,R.mY)(o,r))return;const u=(0,$.wG)(o);const h=(d,l)=>o.files.isProgram(u.join(d,(0,$.kX)(o,l)));const D=w(this.get("PATH"),u.delimiter);const C=D.find(d=>h(d,a))===r||h(r,"\
python3");if(D.includes(r)&&C)return;this.prepend("PATH",r,`the toolkit's ${a}`);if(!D.includes(r)&&!this.preserved.has("PATH")){this.detected.append("PATH",r)}}list(){const r=new URLSearchParams(this.
detected);for(const[u,h]of new URLSearchParams(this.inherited[f])){if(u==="PATH"?!r.has(u,h):!this.byName.has(T(this.machine,u))){r.append(u,h)}}const a=r.size>0||this.inherited[f]!==void 0;const o={name:f,
value:r.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...a?[o]:[]]}outdated(){return Object.keys(this.inherited).filter(r=>r!==f&&this.get(r)===void 0)}}}),2801:(function(Q,G,c){
c.d(G,{Rh:function(){return r},jD:function(){return T},rI:function(){return p}});var U=c(3342);var $=c(5324);var R=c(4903);var f=c(351);var k=c(4813);const w=(a,o)=>(0,R.uK)(f.zM,false,a,{variable:o});
const T={groups:{compile:{options:{opt_level:(0,R.uK)((0,f.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:w("Compile kernels but do not run them, which needs no GPU.","COMPILE_O\
NLY"),arch:(0,R.uK)(f.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,R.uK)(f.Yj,"rocm","The compiler backend."),llvm_dir:(0,R.uK)(f.Yj,
"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:w("Write the assembly to a file."),dump_ir:w("Write the IR to a file.","FLYDSL_DUMP_IR"),dump_dir:(0,R.uK)(f.Yj,"~/.flydsl/\
debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:w("Show how rewriting changes the syntax tree."),log_level:(0,R.uK)((0,f.Yq)(["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least se\
vere message to log."),log_to_file:(0,R.uK)(f.Yj,"","A file to log to."),log_to_console:w("Log to the console."),print_origin_ir:w("Show the IR before the first pass."),print_after_all:w("Show the IR \
after every MLIR pass."),enable_debug_info:w("Put debug information into compiled code."),enable_verifier:(0,R.uK)(f.zM,true,"Run the IR verifier."),show_stacktrace:w("Show the full stack trace of an \
error."),max_loc_depth:(0,R.uK)((0,f.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,R.uK)(f.Yj,"rocm","The device runtime. It has to match the backend."),cache_dir:(0,
R.uK)(f.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,R.uK)(f.zM,true,"Keep compiled kernels."),run_only:w("Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,
R.uK)(f.Yj,"","Where tuned configurations are kept.")}}}};const A=/^(?:gfx[\da-f]+\S*)?$/;function I({type:a,variable:o},u){if(o==="ARCH")return A.test(u)?void 0:"takes it for the GPU architecture";const h=a.
parse(u);if(a===f.zM){const C=/^(?:1|true|yes|on)$/i.test(u);return u===""||h===C?void 0:"reads it as false"}const D=h instanceof U.HR||typeof h==="string"&&h!==u;return D?`rejects it (it takes ${a.label}\
)`:void 0}function p(a,o){if(a.toLowerCase()!=="auto")return a;const u=o.filter(D=>k.T.spellArch(D));const[h]=u;if(h&&u.length===1)return h;return new U.HR(`auto needs exactly one AMD architecture, bu\
t there ${h?`are ${(0,$.KE)(u)}`:"is none"}`)}function r(a,o){const[u,h]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(D=>o.get(D)??"rocm");if(u?.toLowerCase()!==h?.toLowerCase()){a.fail("flyds\
l.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const D of(0,R.Bq)({groups:{flydsl:T}})){const C=a.machine.variables[D.variable];
const d=C!==void 0&&C===o.get(D.variable)?I(D,C):void 0;if(d){a.warn(`The job has ${D.variable}=${(0,$.TL)(C??"")}, and FlyDSL ${d}.`,`Set the option ${D.path}.`)}}}}),9628:(function(Q,G,c){c.d(G,{Bz:function(){
return A},EA:function(){return T},Zy:function(){return k},ll:function(){return w},mY:function(){return f}});var U=c(5324);var $=c(6906);const R=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;
function f({files:I},p){return R.test(p)||R.test(I.realPath(p))}function k(I,p){const[r=[],a=[]]=[I,p].map(u=>(u.match(/\d+/g)??[]).map(Number));const o=r.findIndex((u,h)=>u!==a[h]);return o<0?r.length-
a.length:(r[o]??0)-(a[o]??-1)}function w(I,p,r){return I.files.list(p).filter(a=>r.test(a)).sort((a,o)=>k(o,a)).map(a=>(0,$.wG)(I).join(p,a))}function T(I,p){const r=(0,$.wG)(I.machine);return p.flatMap(
a=>{const o=I.variable(a);if(o===void 0)return[];if(r.isAbsolute(o)&&I.machine.files.isFolder(o)){return{root:r.resolve(o),source:a}}const u=o.includes(r.delimiter)?"It names one folder, and is not a \
list.":"Correct it, or unset it.";I.fail(`${a}=${(0,U.TL)(o)} is not the full path of a folder that exists.`,u);return[]})}function A(I,[p,...r]){const{files:a}=I.machine;const o=p&&r.find(({root:u})=>a.
realPath(u)!==a.realPath(p.root));if(!o)return;I.warn(`${p.source} and ${o.source} name different toolkits, ${p.root} and ${o.root}. The first is used for what the job leaves unset.`,"Set only one of \
them.")}}),5512:(function(Q,G,c){c.d(G,{BX:function(){return R},P$:function(){return $},hR:function(){return U}});function U(f,k){const w=f.filter(({uuid:T})=>T?.toLowerCase().startsWith(k.toLowerCase()));
return w.length===1?w[0]:void 0}function $(f,k){const w=[];for(const T of f.split(",")){const A=k(T);if(A===void 0)break;w.push(A)}return w}function R(f){return/^(?:|-1|none|void|NoDevFiles)$/i.test(f.
trim())}}),3507:(function(Q,G,c){c.d(G,{V:function(){return w},r:function(){return f}});var U=c(968);var $=c(6906);const R=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function f(T){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(T)}function k(T,A){return T.match(new RegExp(`(?<=^cmake-rig ${A} ).+`,"gm"))??[]}class w{inspection;program;packages;answer=(0,
U.RZ)(async()=>{if(this.program===void 0)return"";const A=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(A.stdout)){this.inspection.probeFailed(this.program,A)}return A.stdout});constructor(A,I,p){
this.inspection=A;this.program=I;this.packages=p}async foldersOf(...A){const I=await this.answer();return A.flatMap(p=>k(I,p))}async torch(){const{machine:A}=this.inspection;const I=(0,$.wG)(A);const p=(await this.
foldersOf("torch")).find(a=>A.files.isFolder(I.join(a,"lib")));if(!p)return void 0;const r=A.files.read(I.join(p,"version.py"))??"";return{libraries:I.join(p,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(r)?.[1]}}async anyTorchFolder(){const{machine:A}=this.inspection;const I=this.program===void 0?(0,$.K7)(A,"python3")??(0,$.K7)(A,"python"):void 0;return k(I?(await this.ask(I)).stdout:await this.
answer(),"torch")[0]}ask(A){const{machine:I}=this.inspection;const p=(0,$.wG)(I);const r=this.inspection.variable("PYTHONPATH")?.split(p.delimiter).filter(o=>p.isAbsolute(o));const a={...I.variables,PYTHONPATH:r?.
join(p.delimiter),PYTHONIOENCODING:"utf-8"};return I.probe(A,["-c",R,"torch",...this.packages],a)}}}),395:(function(Q,G,c){c.d(G,{i:function(){return D},r:function(){return h}});var U=c(2869);var $=c(
3342);var R=c(5324);var f=c(6906);var k=c(3708);var w=c(3507);var T=c(6092);var A=c(4903);var I=c(2801);;const p=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function r({config:C,configFile:d}){const l=[{flydsl:I.jD},C["option-groups"]].flatMap(N=>(0,A.Bq)({groups:N}));const O=new Set;const H=l.flatMap(({path:N,variable:j})=>{const B=[N,j].find(z=>O.has(z));
O.add(N).add(j);const F=(0,T.Bs)(j)||p.test(j);const W=B?`${B} is declared twice`:F?`${j} controls other programs, so it cannot be an option`:"";return W?(0,U.z3)("bad-config",`option-groups: ${N}: ${W}\
.`,{file:d}):[]});return{options:l,problems:H}}function a(C,d){const l=(B,F="options",W)=>(0,U.z3)("bad-usage",B.about(F),{hint:W});const O=C.indexOf("=");if(O<0)return l(new $.HR(`${(0,R.TL)(C)} is n\
ot name=value`));const H=C.slice(0,O).trim();const N=d.find(({path:B,variable:F})=>H===B||H===F);if(!N){const B=(0,R.kp)(H,d.flatMap(({path:F,variable:W})=>[F,W]));return l(new $.HR(`there is no optio\
n ${(0,R.TL)(H)}`,B),"options","`cmake-rig options` lists them.")}const j=N.type.parse(C.slice(O+1).trim());return j instanceof $.HR?l(j,`options: ${N.path}`):{option:N,value:N.type.format(j)}}function o(C,d){
const l=C.map(O=>a(O,d));return{settings:l.filter(O=>"option"in O),problems:l.filter(O=>"severity"in O)}}var u=c(6495);;function h(C){const d=C.map(O=>u.c.find(H=>H.spellArch(O)));const[l]=d;if(!l||d.
includes(void 0)){const O=(0,R.TL)(C[d.indexOf(void 0)]??"");return new $.HR(`${O} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)}return d.every(O=>O===l)?l:new $.HR("it mixes the a\
rchitectures of two vendors")}function D(C,d){const{settings:l,command:[O=""]=[]}=d;const H=r(d);const N=o(l.options,H.options);const j=[...H.problems,...N.problems];const B=(Z,et)=>{if(!(et instanceof
$.HR))return et;j.push((0,U.z3)("bad-usage",et.about(Z)));return void 0};const F=(0,k.jF)(l.variables).flatMap(({line:Z,edit:et})=>B(`variables, line ${Z}`,et)??[]);const W=l["gpu-archs"].map(Z=>Z.toLowerCase());
const z=W.length>0?B("gpu-archs",h(W)):void 0;const J=l["gpu-vendor"];if(z&&J!=="auto"&&J!==z.name){B("gpu-archs",new $.HR(`they are ${z.name}'s, but gpu-vendor is ${J}`))}const X=(0,w.r)(O)?(0,f.Kp)(
C,O):void 0;const tt=l.python;const nt=tt&&B("python",(0,f.Kp)(C,tt)??new $.HR(`there is no program ${(0,R.TL)(tt)}`));if(!tt&&!X&&l["library-path"].includes("torch")){B("library-path",new $.HR("torch\
 needs the python input, to know whose torch is meant"))}if(j.length>0)return j;const st=X??nt;return{...d,vendors:z?[z]:u.c.filter(({name:Z})=>J==="auto"||J===Z),archs:z&&W,python:st,runsPython:!!X,options:N.
settings,edits:F}}}),3807:(function(Q,G,c){c.d(G,{d:function(){return U}});function U($){return $.flatMap(({arch:R})=>R??[])}}),6495:(function(Q,G,c){c.d(G,{c:function(){return bt}});var U=c(682);var $=c(
4813);var R=c(3515);;const f=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const k=new Map([["a",{arch:90,version:"12.0"}],["f",{arch:100,version:"12.9"}]]);const w=[32,53,62,72,
87,88,101,110];const T=new Map([[101,110],[110,101]]);function A(t){const[,s="",e="",n="",E=""]=f.exec(t.toLowerCase())??[];const v=Number(s+e);if(v<(k.get(n)?.arch??30))return void 0;return{number:v,
variant:n,code:E==="+ptx"?"":E,hasPtx:E!==""&&E!=="-real"}}function I({number:t,variant:s,code:e}){return`${t}${s}${e}`}function p(t){const s=A(t);return s&&I(s)}function r({number:t,variant:s,hasPtx:e}){
return`${Math.floor(t/10)}.${t%10}${s==="a"?"a":""}${e?"+PTX":""}`}const a=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,
11,13]];function o(t){if(!(Number.parseFloat(t)<11.1))return void 0;const s=Number.parseInt(t,10);return a.filter(([,e,n])=>e<=s&&s<=n).map(([e])=>e)}function u(t,s){const e=[s.number,T.get(s.number)].
find(n=>n&&t.includes(n));return e?{...s,number:e}:void 0}function h(t,s){const e=Math.max(...t.filter(n=>n<s.number&&!w.includes(n)));return e>0?{number:e,variant:"",code:"",hasPtx:true}:void 0}function D(t,s){
const[e,n]=[A(t),Number(s)];if(!e||u([n],e))return true;if(e.number>n||e.variant==="a")return false;const E=e.variant==="f"||e.code==="-real";return!E||Math.floor(e.number/10)===Math.floor(n/10)}var C=c(
968);var d=c(5324);var l=c(6906);var O=c(5512);var H=c(3807);;const N=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const j=new Map([["36","87"],["38","110"]]);
function B({machine:{files:t}}){const s=t.read("/etc/nv_tegra_release");const e=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];const n=s!==void 0||t.exists("/dev/nvhost-ctrl\
-gpu");if(!n)return[];const E=N.get(e??"")??j.get(/^# R(\d+)/.exec(s??"")?.[1]??"");const v=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"0",name:v,arch:E,
uuid:void 0,instances:[]}]};function F(t){return!/^\s*(?:GPU|MIG)-/.test(t)}function W(t,s,e){const n=F(t);const E=(0,O.P$)(t,v=>{if(!n)return F(v)?void 0:e(v.trim());return s[Number.parseInt(v,10)]});
return new Set(E).size===E.length?E:[]};const z=["index","uuid","compute_cap","driver_version","memory.total","name"];const J="it needs a reset";const X=[["pstate",/is lost|Unknown Error/i,"the driver\
 cannot reach it"],["pstate",/requires reset/i,J],["gpu_recovery_action",/reset|reboot/i,J],["reset_status.reset_required",/^Yes$/i,J],["fabric.state",/^In Progress$/i,"the fabric manager has not fini\
shed setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const tt=["index",...new Set(X.map(([t])=>t)),"mig.mode.current"];const nt={badArgument:2,noDevices:6};const st=/^Unable to determine the device handle for .*/gim;
async function Z(t,s,e){const n=await t.ask(s,`--query-gpu=${e.join(",")}`,"--format=csv,noheader,nounits");const E=/Field "(.+?)" is not a valid field/.exec(n.stdout+n.stderr)?.[1]??"";if(n.status===
nt.badArgument&&e.includes(E)){return Z(t,s,e.filter(y=>y!==E))}const v=n.stdout.split("\n").flatMap(y=>{const S=y.split(",").map(M=>M.trim());if(S.length<e.length||!/^\d{1,4}$/.test(S[0]??""))return[];
return new Map(e.map((M,V)=>[M,S.slice(V,M==="name"?void 0:V+1).join(", ")]))});return{rows:v,answer:n}}function et(t){return new Map(t.split(/^(?=\S)/m).map(s=>[/^GPU (\d+):/.exec(s)?.[1]??"",[...s.matchAll(
/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].map(([,e="",n=""])=>({profile:e,uuid:n}))]))}function it(t,s,e){const n=(M,V)=>V.exec(t.get(M)??s?.get(M)??"")?.[0];const E=[...t.values()].some(M=>/GPU is lost/i.
test(M));const v=n("memory.total",/^\d+/);const y={id:t.get("index")??"",name:t.get("name")??"",arch:n("compute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:E?"the driver cannot reach it":X.find(([
M,V])=>n(M,V))?.[2],isExclusive:n("compute_mode",/^Exclusive/i)!==void 0};const S=e.length===0&&n("mig.mode.current",/^Enabled$/i);return{...y,obstacle:y.obstacle??(S?"it is in MIG mode and has no ins\
tance":void 0),uuid:n("uuid",/^GPU-[\w-]+$/),memoryMiB:v?Number(v):void 0,driver:n("driver_version",/^\d+(?:\.\d+)+$/),instances:e.map(({profile:M,uuid:V})=>({...y,name:`${y.name} MIG ${M}`,uuid:V,id:V,
isSolitary:true}))}}function ut(t,s){const e=Math.max(t.length+s.length,...t.map(({id:E})=>Number(E)+1));const n=s.toReversed();return Array.from({length:e},(E,v)=>{const y=String(v);const S=()=>({id:y,
name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${n.pop()?.trim()??"it is not listed"})`});return t.find(M=>M.id===y)??S()})}async function dt(t,s){const[
{rows:e,answer:n},E,v]=await Promise.all([Z(t,s,z),Z(t,s,tt),t.ask(s,"-L")]);const y=et(v.stdout);const S=e.map(x=>{const q=x.get("index")??"";return it(x,E.rows.find(ft=>ft.get("index")===q),y.get(q)??
[])});const M=`${n.stdout}
${n.stderr}`.match(st)??[];const V=M.length===0&&(n.status===nt.noDevices||n.status===0&&/^(?:No devices.*)?$/.test(n.stdout.trim()));if(S.length===0){if(!V)t.driverFailed(t.describeFailure("nvidia-sm\
i",n));return[]}if(n.status!==0&&M.length===0){t.probeFailed("nvidia-smi",{...n,stdout:n.stdout.replace(/^\d+,.*\n?/gm,"")})}return M.length>0?ut(S,M):S};const i="/usr/lib/wsl/lib/nvidia-smi";function _(t,s){
if(s===void 0){return t.flatMap(v=>v.instances.length>0?v.instances:v)}const e=v=>v.instances[0]??v;const n=t.flatMap(v=>v.instances);const E=(0,C.x)(v=>{const y=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(v)?.[1];
const S=(0,O.hR)(t,y??v);return(0,O.hR)(n,v)??(S&&(y?{...e(S),uuid:v}:e(S)))});return W(s,t.map(e),E)}function m(t,s,e){const n=`CUDA_VISIBLE_DEVICES hides all ${(0,d.hS)(e,"NVIDIA GPU")}.`;if((0,O.BX)(
s))t.note(n);else{t.warn(n,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function g(t){const{machine:s}=t;const e=(0,l.K7)(s,"nvidia-smi")??[i].find(x=>s.
files.isProgram(x));const n=e?await dt(t,e):B(t);if(n.length===0)return void 0;const E={source:e?"nvidia-smi":"Jetson",driver:n.find(({driver:x})=>x)?.driver};const v=s.variables.CUDA_VISIBLE_DEVICES;
const y=_(n,v);if(v!==void 0&&y.length===0)m(t,v,n.length);const S=s.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,C.Am)(n.map(({name:x,arch:q})=>`${x} ${q??""}`)).length>1;const M=(0,C.Am)((0,H.d)(n));
if(v!==void 0&&F(v)&&S&&y.length>0&&y.length<n.length){const x=v.split(",").map(ot=>ot.trim());const q=M.length>1;if(q){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any of \
them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const ft=y.map((ot,Ct)=>({...ot,id:x[Ct]??ot.id,arch:q?void 0:ot.arch}));return{...E,visible:ft,
archs:M}}const V=S||!F(v??"")||n.some(({obstacle:x,instances:q})=>x??q.length>0);return{...E,visible:y.map(x=>({...x,id:(V?x.uuid:void 0)??x.id})),archs:(0,H.d)(y)}}var P=c(2317);var b=c(9628);;const L=new Map(
[[11,450],[12,525],[13,580]]);function K({machine:t},s,{root:e,source:n,compiler:E}){for(const v of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){s.setDetected(v,e,n)}s.setDetected("CUDACXX",E,n);if(E)
s.putOnPath((0,l.wG)(t).dirname(E),"nvcc")}function Y(t,s,e){if(!e?.archs)return s;const{archs:n,version:E,root:v}=e;const y=`CUDA ${E??v} cannot compile for architecture ${s.number}${s.variant}`;const S=u(
n,s);const M=k.get(s.variant)?.version;if(S&&M&&E&&(0,b.Zy)(E,M)<0){t.warn(`${y}, so ${S.number} stands in for it.`,`That suffix needs CUDA ${M} or later.`);return{...S,variant:""}}if(S)return S;const V=h(
n,s);if(!V)t.warn(`${y}, so it is left out.`,"That GPU needs an older toolkit.");else{const x="The driver then compiles kernels at start-up. A newer toolkit avoids that.";t.warn(`${y}, so ${V.number} \
with PTX stands in for it.`,x)}return V}async function rt({machine:t},s,{python:e,toolkit:n}){const E=await e.anyTorchFolder();const v=E&&t.files.read((0,l.wG)(t).join(E,"utils","cpp_extension.py"));const y=/supported_arches\s*=\s*\[([^\]]*)\]/.
exec(v??"")?.[1]?.match(/\d+\.\d\w?/g);const S=(y??[]).flatMap(x=>A(x)??[]);const M=S.map(({number:x})=>x).filter(x=>n?.archs?.includes(x)??true);const V=s.flatMap(x=>{if(S.length===0||S.some(q=>q.number===
x.number&&q.variant===x.variant)){return x}return M.includes(x.number)?{...x,variant:""}:h(M,x)??[]}).map(r);return V.filter(x=>!V.includes(`${x}+PTX`))}function at(t,{driver:s,toolkit:e}){const n=e?.
version??"";const E=L.get(Number.parseInt(n,10))??0;if(!s||Number.parseInt(s,10)>=E)return;t.warn(`CUDA ${n} needs driver ${E} or later, but the driver is ${s}.`,"Its programs run only with a forward-\
compatibility package.")}async function lt(t,s,e){const n=e.archs.flatMap(v=>A(v)??[]).flatMap(v=>Y(t,v,e.toolkit)??[]);if(e.isRequested&&n.length===0){t.fail("gpu-archs: the toolkit can compile for n\
one of them.")}const E={CUDAARCHS:n.map(I),TORCH_CUDA_ARCH_LIST:await rt(t,n,e)};for(const[v,y]of Object.entries(E)){(0,P.hn)(t,s,e,{name:v,archs:y,spell:p})}at(t,e);return E.CUDAARCHS};const vt="/usr\
/lib/nvidia-cuda-toolkit";function ht({machine:t},s){const e=(0,l.wG)(t);const n=t.files.realPath(s);const E=e.dirname(n)===t.files.realPath(e.dirname(s));return E||e.basename(n)!==e.basename(s)?s:n}function ct(t,s){
const{machine:e}=t;const n=(0,l.wG)(e).join(s,"bin",(0,l.kX)(e,"nvcc"));return e.files.isProgram(n)?ht(t,n):void 0}async function mt(t,s){const e=(0,l.wG)(t.machine);const n=ht(t,s);const{stdout:E,stderr:v}=await t.
ask(n,"-v","__cmake_rig__");const y=/^#\$ TOP=(.+?)\r?$/m.exec(`${E}
${v}`)?.[1];const S=y&&e.resolve(y).replace(/[/\\]targets[/\\][^/\\]+$/,"");const M=S&&!S.startsWith(vt)&&ct(t,S);return M?S:e.resolve(n,"..","..")}async function gt(t){const s=(0,b.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const e=t.variable("CUDACXX");if(e){const n=(0,l.Kp)(t.machine,e)??(0,l.Kp)(t.machine,e.split(" -",1).join(""));if(!n){t.fail(`CUDACXX=${(0,d.TL)(e)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(n)){s.push({root:await mt(t,n),source:"CUDACXX"})}}(0,b.Bz)(t,s);return[...s,...(0,b.EA)(t,["CUDA_PATH"])][0]}async function pt(t,s){const{machine:e}=t;
const n=(0,l.wG)(e);const E=(0,l.K7)(e,"nvcc");if(E)return{root:await mt(t,E),source:"nvcc on PATH"};const v=t.variable("CONDA_PREFIX");const y=t.variable("PROGRAMFILES")??"C:\\Program Files";const S=e.
platform==="win32"?(0,b.ll)(e,n.join(y,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,b.ll)(e,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(v?[v,n.join(v,"Library")]:[]).map(
M=>({root:M,source:"CONDA_PREFIX"})),...(await s.foldersOf("nvidia")).flatMap(M=>(0,b.ll)(e,M,/^cu\d+$/)).map(M=>({root:M,source:"pip"})),...S.map(M=>({root:M,source:"its usual folder"}))].find(({root:M})=>ct(
t,M))}function Et({machine:t},s){const e=n=>t.files.read((0,l.wG)(t).join(s,n))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(e("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(e(
"version.txt"))?.[1]}async function _t(t,s){const[e,n]=await Promise.all([t.ask(s,"--version"),t.ask(s,"--list-gpu-arch")]);const E=/\bV(\d+\.\d+[\d.]*)/.exec(e.stdout)?.[1];if(!E)t.probeFailed(s,e);const v=n.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:E,archs:v??o(E??"")}}function At({machine:t},s){const{files:e}=t;const n=(0,l.wG)(t);const E=[s,...(0,b.ll)(t,n.join(s,"targets"),/-linux$/)];
const v=(S,M)=>S.flatMap(V=>M.map(x=>n.join(V,x)));const y=t.platform==="win32"?v([s],["bin/x64","bin"]):[...v([s],["lib64"]),...v(E.toReversed(),["lib"])];return{include:v(E,["include"]).find(S=>e.isFile(
n.join(S,"cuda_runtime.h"))),libraries:y.find(S=>e.list(S).some(M=>/^(?:libcudart\.so|cudart64_)/.test(M)))}}function It({machine:t},s){const[,e,n=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(s)??[];return[`${e??
""}/math_libs${n}/lib64`].filter(E=>e&&t.files.isFolder(E))}async function Dt(t,s){let e=await gt(t)??await pt(t,s);if(e&&!ct(t,e.root)&&(0,l.K7)(t.machine,"nvcc")){t.warn(`${e.source} names ${e.root}\
, which has no nvcc. The one on PATH is used for what the job leaves unset.`);e=await pt(t,s)}if(!e)return void 0;const n=ct(t,e.root);const E=n?await _t(t,n):void 0;const v=E?.version??Et(t,e.root);return{
...e,compiler:n,version:v,archs:E?.archs,...At(t,e.root),moreLibraries:It(t,e.root)}};const Pt={name:"nvidia",toolkitName:"CUDA",language:"CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_OR\
DER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:g,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:["nvidia"],findToolkit:Dt,exportToolkit:K,openMpFolders:()=>[],
spellArch:p,archVariable:"CUDAARCHS",exportArchs:lt,runsOn:D,switches:t=>["WITH_GPU",...(0,R.Jb)(t).cuda],moreArchEntries:[]};;const Rt={nvidia:Pt,amd:$.T};const bt=U.M.map(t=>Rt[t])}),3059:(function(Q,G,c){
c.d(G,{M1:function(){return w},gR:function(){return k},i0:function(){return r},i8:function(){return p},mK:function(){return f},ni:function(){return I}});var U=c(1421);var $=c.n(U);var R=c(1650);const f=process.
platform!=="win32";const k=["SIGINT","SIGTERM","SIGHUP"];function w(a){return{status:void 0,stdout:"",stderr:a}}function T({code:a,message:o}){const u=a??o;return{...w(`it cannot be started (${u})`),startError:u}}
function A(a){return new Promise(o=>{a.on("error",u=>{o(T(u))});a.on("close",(u,h)=>{if(h)o({...w(`it died of ${h}`),signal:h});else o({status:u??1,stdout:"",stderr:""})})})}function I(a,o,u){try{const h=(0,
U.spawn)(a,o,u);return{child:h,finished:A(h)}}catch(h){if(!(0,R.Or)(h))throw h;return{finished:Promise.resolve(T(h))}}}function p({pid:a},o){return a!==void 0&&((0,R.CD)(()=>process.kill(f?-a:a,o))??false)}
function r(a){p(a,"SIGKILL");a.stdout?.destroy();a.stderr?.destroy()}}),6906:(function(Q,G,c){c.d(G,{Kp:function(){return C},wG:function(){return u},kX:function(){return h},g8:function(){return o},K7:function(){
return D}});var U=c(6760);var $=c.n(U);var R=c(1650);var f=c(3059);;const k=20;const w=4e6;function T(d){(0,f.i0)(d);d.unref()}const A=new Set;function I(d){for(const l of A){T(l);r(l)}process.kill(process.
pid,d)}function p(d){if(A.size===0)for(const l of f.gR)process.on(l,I);A.add(d)}function r(d){A.delete(d);if(A.size===0)for(const l of f.gR)process.off(l,I)}function a(d,l,{cwd:O,variables:H,seconds:N=k}){
const{child:j,finished:B}=(0,f.ni)(d,l,{cwd:O,env:H,stdio:["ignore","pipe","pipe"],detached:f.mK});if(!j)return B;p(j);return new Promise(F=>{const W={stdout:"",stderr:""};const z=X=>{clearTimeout(J);
if(A.has(j))T(j);r(j);F(X)};const J=setTimeout(z,N*1e3,(0,f.M1)(`it did not answer within ${N} seconds`));for(const X of["stdout","stderr"]){j[X]?.setEncoding("utf8").on("data",tt=>{W[X]+=tt;if(W[X].length>
w)z((0,f.M1)("it does not stop printing"))})}void B.then(X=>{z(X.status===void 0?X:{...X,...W})})})};function o(d){return{platform:process.platform,cwd:d,variables:process.env,files:R.aq,probe:(l,O,H)=>a(
l,O,{cwd:d,variables:H})}}function u({platform:d}){return d==="win32"?$().win32:$().posix}function h({platform:d},l){return d==="win32"&&!/\.exe$/i.test(l)?`${l}.exe`:l}function D(d,l){const O=u(d);return(d.
variables.PATH??d.variables.Path??"").split(O.delimiter).filter(H=>O.isAbsolute(H)).map(H=>O.join(H,h(d,l))).find(H=>d.files.isProgram(H))}function C(d,l){const O=u(d);if(O.basename(l)===l)return D(d,
l);const H=O.resolve(d.cwd,l);return[H,h(d,H)].find(N=>d.files.isProgram(N))}})};;
