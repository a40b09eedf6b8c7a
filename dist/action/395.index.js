"use strict";exports.id=395;exports.ids=[395];exports.modules={4813:(function(Q,G,u){u.d(G,{T:function(){return dt}});var x=u(3515);var $=u(2317);var R=u(5324);var l=u(6906);var H=u(5512);var M=u(3807);;function y(a,E){
const h=new Set;return(0,H.P$)(a,v=>{const P=v.trim();const C=/^\d+$/.test(P)?E[Number(P)]:/^GPU-./i.test(P)?(0,H.hR)(E,P):void 0;if(!C||h.has(C))return void 0;h.add(C);return C})}function _(a,E){const h=v=>v.
startsWith("GPU-")?(0,H.hR)(E,v):/^(?:0|[1-9]\d*)$/.test(v)?E[Number(v)]:void 0;return[...new Set((0,H.P$)(a,h))]};const I=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/n\
odes"];const m="HSA_OVERRIDE_GFX_VERSION";function r({arch:a=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(a)}function i(a,E,h){return`gfx${a}${E.toString(16)}${h.toString(16)}`}function o(a){
const[E,h=0,v=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(a??"")?.slice(1).map(Number)??[];return E===void 0?void 0:i(E,h,v)}function d({machine:{files:a}},E){const h=a.read(`${E}/properties`);const v=F=>new RegExp(
`^${F} (\\d+)$`,"m").exec(h??"")?.[1]??"0";const P=Number(v("gfx_target_version"));if(P===0||v("simd_count")==="0"){return{gpu:void 0,canOpen:h!==void 0}}const C=i(Math.floor(P/1e4),Math.floor(P/100)%
100,P%100);const U=BigInt(v("unique_id"));return{gpu:{name:`AMD ${C}`,arch:C,uuid:U===0n?void 0:`GPU-${U.toString(16).padStart(16,"0")}`},canOpen:a.canOpen("/dev/kfd")&&a.canOpen(`/dev/dri/renderD${v(
"drm_render_minor")}`)}}function f(a,E){const h=`The kernel lists ${(0,R.hS)(E.length,"AMD GPU")}, but this user can open none.`;const v="It needs /dev/kfd and /dev/dri/renderD*, usually through the r\
ender group.";const P=a.machine.files.exists("/dev/kfd")&&!E.every(r);if(P)a.driverFailed(`${h} ${v}`);else a.warn(h,v)}function D(a){const{files:E}=a.machine;const h=I.find(U=>E.isFolder(U));if(!h)return void 0;
const v=E.list(h).filter(U=>/^\d+$/.test(U)).sort((U,F)=>Number(U)-Number(F)).map(U=>d(a,`${h}/${U}`));const P=v.flatMap(({gpu:U})=>U??[]);if(P.length===0)return void 0;const C=v.filter(({canOpen:U})=>U).
flatMap(({gpu:U},F)=>{const W=a.variable(`${m}_${F}`)??a.variable(m);return U?{...U,arch:o(W)??U.arch}:[]});if(C.length===0)f(a,P);return C}function b(a,E){for(const[h,v=""]of Object.entries(a.machine.
variables)){if(!h.startsWith(m))continue;const P=o(v);const C=E.find(U=>U.arch===P);if(!P){a.warn(`${h}=${(0,R.TL)(v)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else if(C){a.warn(
`${h}=${v} makes ROCm treat ${C.name} as ${P}, so that is what is built for.`)}}};function w(a){return a.split(/^Agent \d+/m).flatMap(E=>{const h=C=>new RegExp(`^ *${C}: +(\\S.*)$`,"m").exec(E)?.[1]?.
trim();const v=/^gfx[\da-f]+$/.exec(h("Name")??"")?.[0];const P=/^GPU-[\da-f]+$/.exec(h("Uuid")??"")?.[0];return v&&v!=="gfx000"?{name:h("Marketing Name")??`AMD ${v}`,arch:v,uuid:P}:[]})}async function c(a){
const{machine:E}=a;const h=[a.variable("ROCM_HOME"),a.variable("ROCM_PATH"),"/opt/rocm"];const v=(0,l.K7)(E,"rocminfo")??h.flatMap(C=>C?(0,l.wG)(E).join(C,"bin/rocminfo"):[]).find(C=>E.files.isProgram(
C));if(!v)return[];const P=await E.probe(v,[],{...E.variables,ROCR_VISIBLE_DEVICES:void 0});if(P.status===0&&/^Agent \d/m.test(P.stdout))return w(P.stdout);a.driverFailed(a.describeFailure("rocminfo",
P));return[]}function A(a,E){const{variables:h}=a.machine;const v=h.HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[P,C]=[h.ROCR_VISIBLE_DEVICES,h[v]];const U=P===void 0?
[...E]:y(P,E);const F=C===void 0?U:_(C,U);if(F.length===0){const[W,rt=""]=U.length===0?["ROCR_VISIBLE_DEVICES",P]:[v,C];const at=`${W} hides all ${(0,R.hS)(E.length,"AMD GPU")}.`;const lt=`${v} counts\
 from 0 within what ROCR_VISIBLE_DEVICES leaves, so set only one of them.`;if((0,H.BX)(rt))a.note(at);else a.warn(at,P!==void 0&&U.length>0?lt:void 0)}return F}async function N(a,E){const h=D(a);const v=h??
await c(a);if(v.length===0)return void 0;if(v.every(r)&&!await E()){const W=`The processor's graphics (${(0,M.d)(v).join(", ")}) are not used, as ROCm was not found.`;a.warn(W,"Set gpu-vendor to amd t\
o use them, or to none.");return void 0}b(a,v);const P=A(a,v.map((W,rt)=>({...W,id:String(rt)})));const C=!P.every(r);const U="it is the processor's graphics, and there is a card beside it";const F=P.
map(W=>C&&r(W)?{...W,obstacle:U}:W);return{visible:F,archs:(0,M.d)(F.filter(W=>!W.obstacle)),source:h?"KFD topology":"rocminfo"}}var T=u(9628);;const B=["_rocm_sdk_devel","_rocm_sdk_core"];const j="pi\
p";function K({machine:a}){return["ROCM_HOME","ROCM_PATH",...a.platform==="win32"?["HIP_PATH"]:[]]}function X({machine:a},E){const h=v=>a.files.read((0,l.wG)(a).join(E,".info",v));return/^\d+(?:\.\d+)+/.
exec(h("version-rocm")??h("version")??"")?.[0]}function z({machine:a},E){const h=(0,l.wG)(a);const v=h.resolve(a.files.realPath(E),"..","..");if(!a.files.read(E)?.includes("rocm_sdk")){return{root:v.replace(
/[/\\]hip$/,""),source:"hipcc on PATH"}}const P=[...(0,T.ll)(a,h.join(v,"lib"),/^python\d/),h.join(v,"Lib")];const C=B.flatMap(U=>P.flatMap(F=>["site-packages","dist-packages"].map(W=>h.join(F,W,U)))).
find(U=>a.files.isFolder(U));return C?{root:C,source:j}:void 0}function J(a){const{machine:E}=a;const h=(0,l.wG)(E);const v=a.variable("PROGRAMFILES")??"C:\\Program Files";const P=E.platform==="win32"?
(0,T.ll)(E,h.join(v,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...(0,T.ll)(E,"/opt/rocm",/^core-\d/),...(0,T.ll)(E,"/opt",/^rocm-\d/)];const C=F=>E.files.list(h.join(F,"bin")).some(W=>W.startsWith(
"hipcc"));const U=P.find(F=>X(a,F)??C(F));return U?{root:U,source:"its usual folder"}:void 0}async function tt(a,E){const[h]=await E.foldersOf(...B);if(h)return{root:h,source:j};const v=(0,l.K7)(a.machine,
"hipcc");return v?z(a,v):J(a)}async function Y(a,E){const{machine:h}=a;const v=(0,T.EA)(a,K(a));(0,T.Bz)(a,v);const P=v[0]??await tt(a,E);if(!P)return void 0;const C=(0,l.wG)(h).join(P.root,h.platform===
"win32"?"bin":"lib");return{...P,version:X(a,P.root),libraries:h.files.isFolder(C)?C:void 0}}function nt(a,E,{root:h,source:v}){const{machine:P}=a;for(const C of K(a))E.setDetected(C,h,v);if(v!==j||!(0,
l.K7)(P,"hipcc")){E.putOnPath((0,l.wG)(P).join(h,"bin"),"hipcc")}}function st(a,E){const h=(v,...P)=>v?P.map(C=>(0,l.wG)(a.machine).join(v,C)):[];return[...h(a.variable("ROCmVersion_DIR"),"llvm/lib","\
lib"),...[E?.root??a.variable("ROCM_PATH"),"/opt/rocm"].flatMap(v=>h(v,"llvm/lib","lib/llvm/lib"))]};const Z=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;const et="PYTORCH_RO\
CM_ARCH";function it(a){return Z.exec(a.toLowerCase())?.[0]}function ut(a,E){const h=/^(gfx\d+)-.*generic/.exec(a)?.[1];return h?E.slice(0,-2)===h:(0,$.GW)(a)===E}const dt={name:"amd",toolkitName:"ROC\
m",language:"HIP",deviceVariables:["ROCR_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{mask:"ROCR_VISIBLE_DEVICES",innerMasks:["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"]},findDevices:N,
rootVariables:["ROCM_HOME","ROCM_PATH"],pythonPackages:B,findToolkit:Y,exportToolkit:nt,openMpFolders:st,spellArch:it,archVariable:et,exportArchs(a,E,h){(0,$.hn)(a,E,h,{name:et,archs:h.archs,spell:it});
return Promise.resolve([...h.archs])},runsOn:ut,switches:a=>["WITH_ROCM",...(0,x.Jb)(a).rocm],moreArchEntries:["GPU_TARGETS"]}}),2317:(function(Q,G,u){u.d(G,{E5:function(){return M},GW:function(){return l},
I2:function(){return H},hn:function(){return y}});var x=u(968);var $=u(5324);var R=u(351);function l(_){return/^(?:[\d.]+|[^:]+)/.exec(_)?.[0]??_}function H(_){const I=m=>l(m).padStart(20)+m;return(0,
x.Am)(_).sort((m,r)=>I(m)<I(r)?-1:1)}function M(_,I){const m=(0,R.ry)(_??"",/[; ]/).map(I);return m.length>0&&m.every(r=>r!==void 0)?m:void 0}function y(_,I,m,{name:r,archs:i,spell:o}){const d=H(i);const f=d.
join(";");if(m.isRequested){if(f)I.set(r,f,"gpu-archs",f);return}I.setDetected(r,f,m.source);const D=_.variable(r)??"";const b=M(D,o)?.map(l);const w=d.filter(c=>b?.includes(l(o(c)??c))===false);if(w.
length===0)return;_.warn(`The job's ${r}=${(0,$.TL)(D)} is kept, but lacks ${(0,$.KE)(w)} for the GPUs here.`,"Unset it, or give gpu-archs.")}}),3708:(function(Q,G,u){u.d(G,{EH:function(){return H},HU:function(){
return i},jF:function(){return r}});var x=u(3342);var $=u(968);var R=u(6092);var l=u(8390);const H=128*1024-1;const M="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of\
 several lines goes between A<<END and END";const y="NODE_OPTIONS and names that start with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function _(o){if(!R.nN.test(o.name)){return new x.
HR(`it does not start with a variable name; ${M}`)}if((0,R.Bs)(o.name))return new x.HR(y);return o.value.includes("\0")?new x.HR("the value has a NUL character"):o}function I(o){const d=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.
exec(o);if(!d)return new x.HR(`it is not an edit; ${M}`);const[f,D="",b,w]=d;return _({name:D,operator:w,delimiter:b,value:o.slice(f.length)})}function m(o){return/^[A-Za-z\d+/]+==?$/.test(o)&&/[a-z]/.
test(o)&&/[A-Z\d]/.test(o)&&(o.length%4===0||o.length>16)}function r(o){const d=o.split(/\r?\n/);const f=[];for(let D=0;D<d.length;D++){const[b,w]=[d[D]?.trim()??"",D+1];const[,c,A]=/^([^=<]*)<< *(\S+)$/.
exec(b)??[];if(c!==void 0){do D++;while(D<d.length&&d[D]?.trim()!==A);const N=d.slice(w,D).join("\n");const T=new x.HR("it starts a value of several lines, but no later line has just the word that fol\
lows <<");f.push({line:w,edit:D<d.length?_({name:c,operator:"",delimiter:void 0,value:N}):T})}else if(f.length>0&&m(b)){f.push({line:w,edit:new x.HR(`it looks like the rest of the value above it; ${M}`)})}else if(b)
f.push({line:w,edit:I(b)})}return f}function i(o,d,f){const{operator:D,value:b,delimiter:w=f}=o;if(D==="")return b;if(D==="?")return d===void 0?b:void 0;const[c,A]=[(0,l.Mc)(d,w),(0,l.Mc)(b,w)];if(d===
void 0&&(D==="-"||A.length===0))return void 0;if(D==="^")return(0,$.Am)([...A,...c]).join(w);if(D==="+")return(0,$.Am)([...c,...A]).join(w);const N=new Set(A);return c.filter(T=>!N.has(T)).join(w)}}),
8390:(function(Q,G,u){u.d(G,{Ew:function(){return y},Mc:function(){return M},TP:function(){return l},hS:function(){return _},iC:function(){return I},q0:function(){return H}});var x=u(968);var $=u(6906);
var R=u(9628);const l="CMAKE_RIG_DETECTED";const H="variables";function M(m,r){return(0,x.Am)((m??"").split(r)).filter(Boolean)}function y({platform:m},r){return m==="win32"?r.toUpperCase():r}function _(m){
const r=new Map(Object.entries(m.variables).map(([o,d])=>[y(m,o),d]));const{delimiter:i}=(0,$.wG)(m);for(const[o,d]of new URLSearchParams(r.get(l))){const f=y(m,o);if(f==="PATH"){r.set(f,M(r.get(f),i).
filter(D=>D!==d).join(i))}else if(r.get(f)===d)r.delete(f)}r.delete(l);return Object.fromEntries(r)}class I{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(r,i,o){this.
machine=r;this.inherited=i;this.preserved=new Set(o.map(d=>y(r,d)))}get(r){const i=y(this.machine,r);const o=this.preserved.has(i)||i==="PATH";return this.byName.get(i)?.value??(o?this.inherited[r]:void 0)??
this.machine.variables[i]}isEdited(r){return this.byName.get(y(this.machine,r))?.source===H}set(r,i,o,d){const f=y(this.machine,r);if(this.preserved.has(f))return;this.byName.set(f,{name:r,value:i,source:o,
shown:d});if(f!=="PATH")this.detected.delete(r)}setDetected(r,i,o){if(!i||this.get(r)||this.preserved.has(y(this.machine,r)))return;this.set(r,i,o,i);this.detected.set(r,i)}prepend(r,i,o){const{delimiter:d}=(0,
$.wG)(this.machine);const f=M(this.get(r),d);const D=this.byName.get(r);const b=`${i}${d}${D?.shown??"\u2026"}`;this.set(r,(0,x.Am)([i,...f]).join(d),D?`${o}; ${D.source}`:o,b)}putOnPath(r,i){const{machine:o}=this;
if(!o.files.isFolder(r)||(0,R.mY)(o,r))return;const d=(0,$.wG)(o);const f=(w,c)=>o.files.isProgram(d.join(w,(0,$.kX)(o,c)));const D=M(this.get("PATH"),d.delimiter);const b=D.find(w=>f(w,i))===r||f(r,"\
python3");if(D.includes(r)&&b)return;this.prepend("PATH",r,`the toolkit's ${i}`);if(!D.includes(r)&&!this.preserved.has("PATH")){this.detected.append("PATH",r)}}list(){const r=new URLSearchParams(this.
detected);for(const[d,f]of new URLSearchParams(this.inherited[l])){if(d==="PATH"?!r.has(d,f):!this.byName.has(y(this.machine,d))){r.append(d,f)}}const i=r.size>0||this.inherited[l]!==void 0;const o={name:l,
value:r.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...i?[o]:[]]}outdated(){return Object.keys(this.inherited).filter(r=>r!==l&&this.get(r)===void 0)}}}),2801:(function(Q,G,u){
u.d(G,{Rh:function(){return r},jD:function(){return y},rI:function(){return m}});var x=u(3342);var $=u(5324);var R=u(4903);var l=u(351);var H=u(4813);const M=(i,o)=>(0,R.uK)(l.zM,false,i,{variable:o});
const y={groups:{compile:{options:{opt_level:(0,R.uK)((0,l.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:M("Compile kernels but do not run them, which needs no GPU.","COMPILE_O\
NLY"),arch:(0,R.uK)(l.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,R.uK)(l.Yj,"rocm","The compiler backend."),llvm_dir:(0,R.uK)(l.Yj,
"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:M("Write the assembly to a file."),dump_ir:M("Write the IR to a file.","FLYDSL_DUMP_IR"),dump_dir:(0,R.uK)(l.Yj,"~/.flydsl/\
debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:M("Show how rewriting changes the syntax tree."),log_level:(0,R.uK)((0,l.Yq)(["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least se\
vere message to log."),log_to_file:(0,R.uK)(l.Yj,"","A file to log to."),log_to_console:M("Log to the console."),print_origin_ir:M("Show the IR before the first pass."),print_after_all:M("Show the IR \
after every MLIR pass."),enable_debug_info:M("Put debug information into compiled code."),enable_verifier:(0,R.uK)(l.zM,true,"Run the IR verifier."),show_stacktrace:M("Show the full stack trace of an \
error."),max_loc_depth:(0,R.uK)((0,l.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,R.uK)(l.Yj,"rocm","The device runtime. It has to match the backend."),cache_dir:(0,
R.uK)(l.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,R.uK)(l.zM,true,"Keep compiled kernels."),run_only:M("Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,
R.uK)(l.Yj,"","Where tuned configurations are kept.")}}}};const _=/^(?:gfx[\da-f]+\S*)?$/;function I({type:i,variable:o},d){if(o==="ARCH")return _.test(d)?void 0:"takes it for the GPU architecture";const f=i.
parse(d);if(i===l.zM){const b=/^(?:1|true|yes|on)$/i.test(d);return d===""||f===b?void 0:"reads it as false"}const D=f instanceof x.HR||typeof f==="string"&&f!==d;return D?`rejects it (it takes ${i.label}\
)`:void 0}function m(i,o){if(i.toLowerCase()!=="auto")return i;const d=o.filter(D=>H.T.spellArch(D));const[f]=d;if(f&&d.length===1)return f;return new x.HR(`auto needs exactly one AMD architecture, bu\
t there ${f?`are ${(0,$.KE)(d)}`:"is none"}`)}function r(i,o){const[d,f]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(D=>o.get(D)??"rocm");if(d?.toLowerCase()!==f?.toLowerCase()){i.fail("flyds\
l.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const D of(0,R.Bq)({groups:{flydsl:y}})){const b=i.machine.variables[D.variable];
const w=b!==void 0&&b===o.get(D.variable)?I(D,b):void 0;if(w){i.warn(`The job has ${D.variable}=${(0,$.TL)(b??"")}, and FlyDSL ${w}.`,`Set the option ${D.path}.`)}}}}),9628:(function(Q,G,u){u.d(G,{Bz:function(){
return _},EA:function(){return y},Zy:function(){return H},ll:function(){return M},mY:function(){return l}});var x=u(5324);var $=u(6906);const R=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;
function l({files:I},m){return R.test(m)||R.test(I.realPath(m))}function H(I,m){const[r=[],i=[]]=[I,m].map(d=>(d.match(/\d+/g)??[]).map(Number));const o=r.findIndex((d,f)=>d!==i[f]);return o<0?r.length-
i.length:(r[o]??0)-(i[o]??-1)}function M(I,m,r){return I.files.list(m).filter(i=>r.test(i)).sort((i,o)=>H(o,i)).map(i=>(0,$.wG)(I).join(m,i))}function y(I,m){const r=(0,$.wG)(I.machine);return m.flatMap(
i=>{const o=I.variable(i);if(o===void 0)return[];if(r.isAbsolute(o)&&I.machine.files.isFolder(o)){return{root:r.resolve(o),source:i}}const d=o.includes(r.delimiter)?"It names one folder, and is not a \
list.":"Correct it, or unset it.";I.fail(`${i}=${(0,x.TL)(o)} is not the full path of a folder that exists.`,d);return[]})}function _(I,[m,...r]){const{files:i}=I.machine;const o=m&&r.find(({root:d})=>i.
realPath(d)!==i.realPath(m.root));if(!o)return;I.warn(`${m.source} and ${o.source} name different toolkits, ${m.root} and ${o.root}. The first is used for what the job leaves unset.`,"Set only one of \
them.")}}),5512:(function(Q,G,u){u.d(G,{BX:function(){return R},P$:function(){return $},hR:function(){return x}});function x(l,H){const M=l.filter(({uuid:y})=>y?.toLowerCase().startsWith(H.toLowerCase()));
return M.length===1?M[0]:void 0}function $(l,H){const M=[];for(const y of l.split(",")){const _=H(y);if(_===void 0)break;M.push(_)}return M}function R(l){return/^(?:|-1|none|void|NoDevFiles)$/i.test(l.
trim())}}),3507:(function(Q,G,u){u.d(G,{V:function(){return M},r:function(){return l}});var x=u(968);var $=u(6906);const R=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function l(y){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(y)}function H(y,_){return y.match(new RegExp(`(?<=^cmake-rig ${_} ).+`,"gm"))??[]}class M{inspection;program;packages;answer=(0,
x.RZ)(async()=>{if(this.program===void 0)return"";const _=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(_.stdout)){this.inspection.probeFailed(this.program,_)}return _.stdout});constructor(_,I,m){
this.inspection=_;this.program=I;this.packages=m}async foldersOf(..._){const I=await this.answer();return _.flatMap(m=>H(I,m))}async torch(){const{machine:_}=this.inspection;const I=(0,$.wG)(_);const m=(await this.
foldersOf("torch")).find(i=>_.files.isFolder(I.join(i,"lib")));if(!m)return void 0;const r=_.files.read(I.join(m,"version.py"))??"";return{libraries:I.join(m,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(r)?.[1]}}async anyTorchFolder(){const{machine:_}=this.inspection;const I=this.program===void 0?(0,$.K7)(_,"python3")??(0,$.K7)(_,"python"):void 0;return H(I?(await this.ask(I)).stdout:await this.
answer(),"torch")[0]}ask(_){const{machine:I}=this.inspection;const m=(0,$.wG)(I);const r=this.inspection.variable("PYTHONPATH")?.split(m.delimiter).filter(o=>m.isAbsolute(o));const i={...I.variables,PYTHONPATH:r?.
join(m.delimiter),PYTHONIOENCODING:"utf-8"};return I.probe(_,["-c",R,"torch",...this.packages],i)}}}),395:(function(Q,G,u){u.d(G,{i:function(){return D},r:function(){return f}});var x=u(2869);var $=u(
3342);var R=u(5324);var l=u(6906);var H=u(3708);var M=u(3507);var y=u(6092);var _=u(4903);var I=u(2801);;const m=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function r({config:b,configFile:w}){const c=[{flydsl:I.jD},b["option-groups"]].flatMap(T=>(0,_.Bq)({groups:T}));const A=new Set;const N=c.flatMap(({path:T,variable:B})=>{const j=[T,B].find(z=>A.has(z));
A.add(T).add(B);const K=(0,y.Bs)(B)||m.test(B);const X=j?`${j} is declared twice`:K?`${B} controls other programs, so it cannot be an option`:"";return X?(0,x.z3)("bad-config",`option-groups: ${T}: ${X}\
.`,{file:w}):[]});return{options:c,problems:N}}function i(b,w){const c=(j,K="options",X)=>(0,x.z3)("bad-usage",j.about(K),{hint:X});const A=b.indexOf("=");if(A<0)return c(new $.HR(`${(0,R.TL)(b)} is n\
ot name=value`));const N=b.slice(0,A).trim();const T=w.find(({path:j,variable:K})=>N===j||N===K);if(!T){const j=(0,R.kp)(N,w.flatMap(({path:K,variable:X})=>[K,X]));return c(new $.HR(`there is no optio\
n ${(0,R.TL)(N)}`,j),"options","`cmake-rig options` lists them.")}const B=T.type.parse(b.slice(A+1).trim());return B instanceof $.HR?c(B,`options: ${T.path}`):{option:T,value:T.type.format(B)}}function o(b,w){
const c=b.map(A=>i(A,w));return{settings:c.filter(A=>"option"in A),problems:c.filter(A=>"severity"in A)}}var d=u(6495);;function f(b){const w=b.map(A=>d.c.find(N=>N.spellArch(A)));const[c]=w;if(!c||w.
includes(void 0)){const A=(0,R.TL)(b[w.indexOf(void 0)]??"");return new $.HR(`${A} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)}return w.every(A=>A===c)?c:new $.HR("it mixes the a\
rchitectures of two vendors")}function D(b,w){const{settings:c,command:[A=""]=[]}=w;const N=r(w);const T=o(c.options,N.options);const B=[...N.problems,...T.problems];const j=(Z,et)=>{if(!(et instanceof
$.HR))return et;B.push((0,x.z3)("bad-usage",et.about(Z)));return void 0};const K=(0,H.jF)(c.variables).flatMap(({line:Z,edit:et})=>j(`variables, line ${Z}`,et)??[]);const X=c["gpu-archs"].map(Z=>Z.toLowerCase());
const z=X.length>0?j("gpu-archs",f(X)):void 0;const J=c["gpu-vendor"];if(z&&J!=="auto"&&J!==z.name){j("gpu-archs",new $.HR(`they are ${z.name}'s, but gpu-vendor is ${J}`))}const tt=(0,M.r)(A)?(0,l.Kp)(
b,A):void 0;const Y=c.python;const nt=Y&&j("python",(0,l.Kp)(b,Y)??new $.HR(`there is no program ${(0,R.TL)(Y)}`));if(!Y&&!tt&&c["library-path"].includes("torch")){j("library-path",new $.HR("torch nee\
ds the python input, to know whose torch is meant"))}if(B.length>0)return B;const st=tt??nt;return{...w,vendors:z?[z]:d.c.filter(({name:Z})=>J==="auto"||J===Z),archs:z&&X,python:st,runsPython:!!tt,options:T.
settings,edits:K}}}),3807:(function(Q,G,u){u.d(G,{d:function(){return x}});function x($){return $.flatMap(({arch:R})=>R??[])}}),6495:(function(Q,G,u){u.d(G,{c:function(){return bt}});var x=u(682);var $=u(
4813);var R=u(3515);;const l=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const H=new Map([["a",{arch:90,version:"12.0"}],["f",{arch:100,version:"12.9"}]]);const M=[32,53,62,72,
87,88,101,110];const y=new Map([[101,110],[110,101]]);function _(t){const[,s="",e="",n="",g=""]=l.exec(t.toLowerCase())??[];const p=Number(s+e);if(p<(H.get(n)?.arch??30))return void 0;return{number:p,
variant:n,code:g==="+ptx"?"":g,hasPtx:g!==""&&g!=="-real"}}function I({number:t,variant:s,code:e}){return`${t}${s}${e}`}function m(t){const s=_(t);return s&&I(s)}function r({number:t,variant:s,hasPtx:e}){
return`${Math.floor(t/10)}.${t%10}${s==="a"?"a":""}${e?"+PTX":""}`}const i=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,
11,13]];function o(t){if(!(Number.parseFloat(t)<11.1))return void 0;const s=Number.parseInt(t,10);return i.filter(([,e,n])=>e<=s&&s<=n).map(([e])=>e)}function d(t,s){const e=[s.number,y.get(s.number)].
find(n=>n&&t.includes(n));return e?{...s,number:e}:void 0}function f(t,s){const e=Math.max(...t.filter(n=>n<s.number&&!M.includes(n)));return e>0?{number:e,variant:"",code:"",hasPtx:true}:void 0}function D(t,s){
const[e,n]=[_(t),Number(s)];if(!e||d([n],e))return true;if(e.number>n||e.variant==="a")return false;const g=e.variant==="f"||e.code==="-real";return!g||Math.floor(e.number/10)===Math.floor(n/10)}var b=u(
968);var w=u(5324);var c=u(6906);var A=u(5512);var N=u(3807);;const T=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const B=new Map([["36","87"],["38","110"]]);
function j({machine:{files:t}}){const s=t.read("/etc/nv_tegra_release");const e=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];const n=s!==void 0||t.exists("/dev/nvhost-ctrl\
-gpu");if(!n)return[];const g=T.get(e??"")??B.get(/^# R(\d+)/.exec(s??"")?.[1]??"");const p=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"0",name:p,arch:g,
uuid:void 0,instances:[]}]};function K(t){return!/^\s*(?:GPU|MIG)-/.test(t)}function X(t,s,e){const n=K(t);const g=(0,A.P$)(t,p=>{if(!n)return K(p)?void 0:e(p.trim());return s[Number.parseInt(p,10)]});
return new Set(g).size===g.length?g:[]};const z=["index","uuid","compute_cap","driver_version","memory.total","name"];const J="it needs a reset";const tt=[["pstate",/is lost|Unknown Error/i,"the drive\
r cannot reach it"],["pstate",/requires reset/i,J],["gpu_recovery_action",/reset|reboot/i,J],["reset_status.reset_required",/^Yes$/i,J],["fabric.state",/^In Progress$/i,"the fabric manager has not fin\
ished setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const Y=["index",...new Set(tt.map(([t])=>t)),"mig.mode.current"];const nt={badArgument:2,noDevices:6};const st=/^Unable to determine the device handle for .*/gim;
async function Z(t,s,e){const n=await t.ask(s,`--query-gpu=${e.join(",")}`,"--format=csv,noheader,nounits");const g=/Field "(.+?)" is not a valid field/.exec(n.stdout+n.stderr)?.[1]??"";if(n.status===
nt.badArgument&&e.includes(g)){return Z(t,s,e.filter(L=>L!==g))}const p=n.stdout.split("\n").flatMap(L=>{const S=L.split(",").map(O=>O.trim());if(S.length<e.length||!/^\d{1,4}$/.test(S[0]??""))return[];
return new Map(e.map((O,V)=>[O,S.slice(V,O==="name"?void 0:V+1).join(", ")]))});return{rows:p,answer:n}}function et(t){return new Map(t.split(/^(?=\S)/m).map(s=>[/^GPU (\d+):/.exec(s)?.[1]??"",[...s.matchAll(
/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].map(([,e="",n=""])=>({profile:e,uuid:n}))]))}function it(t,s,e){const n=(O,V)=>V.exec(t.get(O)??s?.get(O)??"")?.[0];const g=[...t.values()].some(O=>/GPU is lost/i.
test(O));const p=n("memory.total",/^\d+/);const L={id:t.get("index")??"",name:t.get("name")??"",arch:n("compute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:g?"the driver cannot reach it":tt.find(([
O,V])=>n(O,V))?.[2],isExclusive:n("compute_mode",/^Exclusive/i)!==void 0};const S=e.length===0&&n("mig.mode.current",/^Enabled$/i);return{...L,obstacle:L.obstacle??(S?"it is in MIG mode and has no ins\
tance":void 0),uuid:n("uuid",/^GPU-[\w-]+$/),memoryMiB:p?Number(p):void 0,driver:n("driver_version",/^\d+(?:\.\d+)+$/),instances:e.map(({profile:O,uuid:V})=>({...L,name:`${L.name} MIG ${O}`,uuid:V,id:V,
isSolitary:true}))}}function ut(t,s){const e=Math.max(t.length+s.length,...t.map(({id:g})=>Number(g)+1));const n=s.toReversed();return Array.from({length:e},(g,p)=>{const L=String(p);const S=()=>({id:L,
name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${n.pop()?.trim()??"it is not listed"})`});return t.find(O=>O.id===L)??S()})}async function dt(t,s){const[
{rows:e,answer:n},g,p]=await Promise.all([Z(t,s,z),Z(t,s,Y),t.ask(s,"-L")]);const L=et(p.stdout);const S=e.map(k=>{const q=k.get("index")??"";return it(k,g.rows.find(ft=>ft.get("index")===q),L.get(q)??
[])});const O=`${n.stdout}
${n.stderr}`.match(st)??[];const V=O.length===0&&(n.status===nt.noDevices||n.status===0&&/^(?:No devices.*)?$/.test(n.stdout.trim()));if(S.length===0){if(!V)t.driverFailed(t.describeFailure("nvidia-sm\
i",n));return[]}if(n.status!==0&&O.length===0){t.probeFailed("nvidia-smi",{...n,stdout:n.stdout.replace(/^\d+,.*\n?/gm,"")})}return O.length>0?ut(S,O):S};const a="/usr/lib/wsl/lib/nvidia-smi";function E(t,s){
if(s===void 0){return t.flatMap(p=>p.instances.length>0?p.instances:p)}const e=p=>p.instances[0]??p;const n=t.flatMap(p=>p.instances);const g=(0,b.x)(p=>{const L=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(p)?.[1];
const S=(0,A.hR)(t,L??p);return(0,A.hR)(n,p)??(S&&(L?{...e(S),uuid:p}:e(S)))});return X(s,t.map(e),g)}function h(t,s,e){const n=`CUDA_VISIBLE_DEVICES hides all ${(0,w.hS)(e,"NVIDIA GPU")}.`;if((0,A.BX)(
s))t.note(n);else{t.warn(n,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function v(t){const{machine:s}=t;const e=(0,c.K7)(s,"nvidia-smi")??[a].find(k=>s.
files.isProgram(k));const n=e?await dt(t,e):j(t);if(n.length===0)return void 0;const g={source:e?"nvidia-smi":"Jetson",driver:n.find(({driver:k})=>k)?.driver};const p=s.variables.CUDA_VISIBLE_DEVICES;
const L=E(n,p);if(p!==void 0&&L.length===0)h(t,p,n.length);const S=s.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,b.Am)(n.map(({name:k,arch:q})=>`${k} ${q??""}`)).length>1;const O=(0,b.Am)((0,N.d)(n));
if(p!==void 0&&K(p)&&S&&L.length>0&&L.length<n.length){const k=p.split(",").map(ot=>ot.trim());const q=O.length>1;if(q){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any of \
them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const ft=L.map((ot,Ct)=>({...ot,id:k[Ct]??ot.id,arch:q?void 0:ot.arch}));return{...g,visible:ft,
archs:O}}const V=S||!K(p??"")||n.some(({obstacle:k,instances:q})=>k??q.length>0);return{...g,visible:L.map(k=>({...k,id:(V?k.uuid:void 0)??k.id})),archs:(0,N.d)(L)}}var P=u(2317);var C=u(9628);;const U=new Map(
[[11,450],[12,525],[13,580]]);function F({machine:t},s,{root:e,source:n,compiler:g}){for(const p of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){s.setDetected(p,e,n)}s.setDetected("CUDACXX",g,n);if(g)
s.putOnPath((0,c.wG)(t).dirname(g),"nvcc")}function W(t,s,e){if(!e?.archs)return s;const{archs:n,version:g,root:p}=e;const L=`CUDA ${g??p} cannot compile for architecture ${s.number}${s.variant}`;const S=d(
n,s);const O=H.get(s.variant)?.version;if(S&&O&&g&&(0,C.Zy)(g,O)<0){t.warn(`${L}, so ${S.number} stands in for it.`,`That suffix needs CUDA ${O} or later.`);return{...S,variant:""}}if(S)return S;const V=f(
n,s);if(!V)t.warn(`${L}, so it is left out.`,"That GPU needs an older toolkit.");else{const k="The driver then compiles kernels at start-up. A newer toolkit avoids that.";t.warn(`${L}, so ${V.number} \
with PTX stands in for it.`,k)}return V}async function rt({machine:t},s,{python:e,toolkit:n}){const g=await e.anyTorchFolder();const p=g&&t.files.read((0,c.wG)(t).join(g,"utils","cpp_extension.py"));const L=/supported_arches\s*=\s*\[([^\]]*)\]/.
exec(p??"")?.[1]?.match(/\d+\.\d\w?/g);const S=(L??[]).flatMap(k=>_(k)??[]);const O=S.map(({number:k})=>k).filter(k=>n?.archs?.includes(k)??true);const V=s.flatMap(k=>{if(S.length===0||S.some(q=>q.number===
k.number&&q.variant===k.variant)){return k}return O.includes(k.number)?{...k,variant:""}:f(O,k)??[]}).map(r);return V.filter(k=>!V.includes(`${k}+PTX`))}function at(t,{driver:s,toolkit:e}){const n=e?.
version??"";const g=U.get(Number.parseInt(n,10))??0;if(!s||Number.parseInt(s,10)>=g)return;t.warn(`CUDA ${n} needs driver ${g} or later, but the driver is ${s}.`,"Its programs run only with a forward-\
compatibility package.")}async function lt(t,s,e){const n=e.archs.flatMap(p=>_(p)??[]).flatMap(p=>W(t,p,e.toolkit)??[]);if(e.isRequested&&n.length===0){t.fail("gpu-archs: the toolkit can compile for n\
one of them.")}const g={CUDAARCHS:n.map(I),TORCH_CUDA_ARCH_LIST:await rt(t,n,e)};for(const[p,L]of Object.entries(g)){(0,P.hn)(t,s,e,{name:p,archs:L,spell:m})}at(t,e);return g.CUDAARCHS};const vt="/usr\
/lib/nvidia-cuda-toolkit";function ht({machine:t},s){const e=(0,c.wG)(t);const n=t.files.realPath(s);const g=e.dirname(n)===t.files.realPath(e.dirname(s));return g||e.basename(n)!==e.basename(s)?s:n}function ct(t,s){
const{machine:e}=t;const n=(0,c.wG)(e).join(s,"bin",(0,c.kX)(e,"nvcc"));return e.files.isProgram(n)?ht(t,n):void 0}async function mt(t,s){const e=(0,c.wG)(t.machine);const n=ht(t,s);const{stdout:g,stderr:p}=await t.
ask(n,"-v","__cmake_rig__");const L=/^#\$ TOP=(.+?)\r?$/m.exec(`${g}
${p}`)?.[1];const S=L&&e.resolve(L).replace(/[/\\]targets[/\\][^/\\]+$/,"");const O=S&&!S.startsWith(vt)&&ct(t,S);return O?S:e.resolve(n,"..","..")}async function gt(t){const s=(0,C.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const e=t.variable("CUDACXX");if(e){const n=(0,c.Kp)(t.machine,e)??(0,c.Kp)(t.machine,e.split(" -",1).join(""));if(!n){t.fail(`CUDACXX=${(0,w.TL)(e)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(n)){s.push({root:await mt(t,n),source:"CUDACXX"})}}(0,C.Bz)(t,s);return[...s,...(0,C.EA)(t,["CUDA_PATH"])][0]}async function pt(t,s){const{machine:e}=t;
const n=(0,c.wG)(e);const g=(0,c.K7)(e,"nvcc");if(g)return{root:await mt(t,g),source:"nvcc on PATH"};const p=t.variable("CONDA_PREFIX");const L=t.variable("PROGRAMFILES")??"C:\\Program Files";const S=e.
platform==="win32"?(0,C.ll)(e,n.join(L,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,C.ll)(e,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(p?[p,n.join(p,"Library")]:[]).map(
O=>({root:O,source:"CONDA_PREFIX"})),...(await s.foldersOf("nvidia")).flatMap(O=>(0,C.ll)(e,O,/^cu\d+$/)).map(O=>({root:O,source:"pip"})),...S.map(O=>({root:O,source:"its usual folder"}))].find(({root:O})=>ct(
t,O))}function Et({machine:t},s){const e=n=>t.files.read((0,c.wG)(t).join(s,n))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(e("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(e(
"version.txt"))?.[1]}async function _t(t,s){const[e,n]=await Promise.all([t.ask(s,"--version"),t.ask(s,"--list-gpu-arch")]);const g=/\bV(\d+\.\d+[\d.]*)/.exec(e.stdout)?.[1];if(!g)t.probeFailed(s,e);const p=n.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:g,archs:p??o(g??"")}}function At({machine:t},s){const{files:e}=t;const n=(0,c.wG)(t);const g=[s,...(0,C.ll)(t,n.join(s,"targets"),/-linux$/)];
const p=(S,O)=>S.flatMap(V=>O.map(k=>n.join(V,k)));const L=t.platform==="win32"?p([s],["bin/x64","bin"]):[...p([s],["lib64"]),...p(g.toReversed(),["lib"])];return{include:p(g,["include"]).find(S=>e.isFile(
n.join(S,"cuda_runtime.h"))),libraries:L.find(S=>e.list(S).some(O=>/^(?:libcudart\.so|cudart64_)/.test(O)))}}function It({machine:t},s){const[,e,n=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(s)??[];return[`${e??
""}/math_libs${n}/lib64`].filter(g=>e&&t.files.isFolder(g))}async function Dt(t,s){let e=await gt(t)??await pt(t,s);if(e&&!ct(t,e.root)&&(0,c.K7)(t.machine,"nvcc")){t.warn(`${e.source} names ${e.root}\
, which has no nvcc. The one on PATH is used for what the job leaves unset.`);e=await pt(t,s)}if(!e)return void 0;const n=ct(t,e.root);const g=n?await _t(t,n):void 0;const p=g?.version??Et(t,e.root);return{
...e,compiler:n,version:p,archs:g?.archs,...At(t,e.root),moreLibraries:It(t,e.root)}};const Pt={name:"nvidia",toolkitName:"CUDA",language:"CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_OR\
DER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:v,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:["nvidia"],findToolkit:Dt,exportToolkit:F,openMpFolders:()=>[],
spellArch:m,archVariable:"CUDAARCHS",exportArchs:lt,runsOn:D,switches:t=>["WITH_GPU",...(0,R.Jb)(t).cuda],moreArchEntries:[]};;const Rt={nvidia:Pt,amd:$.T};const bt=x.M.map(t=>Rt[t])}),3059:(function(Q,G,u){
u.d(G,{M1:function(){return M},gR:function(){return H},i0:function(){return r},i8:function(){return m},mK:function(){return l},ni:function(){return I}});var x=u(1421);var $=u.n(x);var R=u(1650);const l=process.
platform!=="win32";const H=["SIGINT","SIGTERM","SIGHUP"];function M(i){return{status:void 0,stdout:"",stderr:i}}function y({code:i,message:o}){const d=i??o;return{...M(`it cannot be started (${d})`),startError:d}}
function _(i){return new Promise(o=>{i.on("error",d=>{o(y(d))});i.on("close",(d,f)=>{if(f)o({...M(`it died of ${f}`),signal:f});else o({status:d??1,stdout:"",stderr:""})})})}function I(i,o,d){try{const f=(0,
x.spawn)(i,o,d);return{child:f,finished:_(f)}}catch(f){if(!(0,R.Or)(f))throw f;return{finished:Promise.resolve(y(f))}}}function m({pid:i},o){return i!==void 0&&((0,R.CD)(()=>process.kill(l?-i:i,o))??false)}
function r(i){m(i,"SIGKILL");i.stdout?.destroy();i.stderr?.destroy()}}),6906:(function(Q,G,u){u.d(G,{Kp:function(){return w},wG:function(){return f},kX:function(){return D},g8:function(){return d},K7:function(){
return b}});var x=u(6760);var $=u.n(x);var R=u(1650);var l=u(3059);;const H=20;const M=4e6;function y(c){(0,l.i0)(c);c.unref()}const _=new Set;function I(c){for(const A of _){y(A);i(A)}process.kill(process.
pid,c)}function m(...c){if(_.size===0)for(const N of l.gR)process.on(N,I);const A=(0,l.ni)(...c);if(A.child)_.add(A.child);else r();return A}function r(){if(_.size===0)for(const c of l.gR)process.off(
c,I)}function i(c){_.delete(c);r()}function o(c,A,{cwd:N,variables:T,seconds:B=H}){const{child:j,finished:K}=m(c,A,{cwd:N,env:T,stdio:["ignore","pipe","pipe"],detached:l.mK});if(!j)return K;return new Promise(
X=>{const z={stdout:"",stderr:""};const J=Y=>{clearTimeout(tt);if(_.has(j))y(j);i(j);X(Y)};const tt=setTimeout(J,B*1e3,(0,l.M1)(`it did not answer within ${B} seconds`));for(const Y of["stdout","stder\
r"]){j[Y]?.setEncoding("utf8").on("data",nt=>{z[Y]+=nt;if(z[Y].length>M)J((0,l.M1)("it does not stop printing"))})}void K.then(Y=>{J(Y.status===void 0?Y:{...Y,...z})})})};function d(c){return{platform:process.
platform,cwd:c,variables:process.env,files:R.aq,probe:(A,N,T)=>o(A,N,{cwd:c,variables:T})}}function f({platform:c}){return c==="win32"?$().win32:$().posix}function D({platform:c},A){return c==="win32"&&
!/\.exe$/i.test(A)?`${A}.exe`:A}function b(c,A){const N=f(c);return(c.variables.PATH??c.variables.Path??"").split(N.delimiter).filter(T=>N.isAbsolute(T)).map(T=>N.join(T,D(c,A))).find(T=>c.files.isProgram(
T))}function w(c,A){const N=f(c);if(N.basename(A)===A)return b(c,A);const T=N.resolve(c.cwd,A);return[T,D(c,T)].find(B=>c.files.isProgram(B))}})};;
