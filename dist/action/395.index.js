"use strict";exports.id=395;exports.ids=[395];exports.modules={4813:(function(Q,G,a){a.d(G,{T:function(){return dt}});var k=a(3515);var $=a(2317);var b=a(5324);var m=a(6906);var H=a(5512);var S=a(3807);;function y(o,E){
const d=new Set;return(0,H.P$)(o,v=>{const P=v.trim();const C=/^\d+$/.test(P)?E[Number(P)]:/^GPU-./i.test(P)?(0,H.hR)(E,P):void 0;if(!C||d.has(C))return void 0;d.add(C);return C})}function _(o,E){const d=v=>v.
startsWith("GPU-")?(0,H.hR)(E,v):/^(?:0|[1-9]\d*)$/.test(v)?E[Number(v)]:void 0;return[...new Set((0,H.P$)(o,d))]};const p=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/n\
odes"];const c="HSA_OVERRIDE_GFX_VERSION";function s({arch:o=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(o)}function u(o,E,d){return`gfx${o}${E.toString(16)}${d.toString(16)}`}function i(o){
const[E,d=0,v=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(o??"")?.slice(1).map(Number)??[];return E===void 0?void 0:u(E,d,v)}function l({machine:{files:o}},E){const d=o.read(`${E}/properties`);const v=K=>new RegExp(
`^${K} (\\d+)$`,"m").exec(d??"")?.[1]??"0";const P=Number(v("gfx_target_version"));if(P===0||v("simd_count")==="0"){return{gpu:void 0,canOpen:d!==void 0}}const C=u(Math.floor(P/1e4),Math.floor(P/100)%
100,P%100);const x=BigInt(v("unique_id"));return{gpu:{name:`AMD ${C}`,arch:C,uuid:x===0n?void 0:`GPU-${x.toString(16).padStart(16,"0")}`},canOpen:o.canOpen("/dev/kfd")&&o.canOpen(`/dev/dri/renderD${v(
"drm_render_minor")}`)}}function A(o,E){const d=`The kernel lists ${(0,b.hS)(E.length,"AMD GPU")}, but this user can open none.`;const v="It needs /dev/kfd and /dev/dri/renderD*, usually through the r\
ender group.";const P=o.machine.files.exists("/dev/kfd")&&!E.every(s);if(P)o.driverFailed(`${d} ${v}`);else o.warn(d,v)}function I(o){const{files:E}=o.machine;const d=p.find(x=>E.isFolder(x));if(!d)return void 0;
const v=E.list(d).filter(x=>/^\d+$/.test(x)).sort((x,K)=>Number(x)-Number(K)).map(x=>l(o,`${d}/${x}`));const P=v.flatMap(({gpu:x})=>x??[]);if(P.length===0)return void 0;const C=v.filter(({canOpen:x})=>x).
flatMap(({gpu:x},K)=>{const W=o.variable(`${c}_${K}`)??o.variable(c);return x?{...x,arch:i(W)??x.arch}:[]});if(C.length===0)A(o,P);return C}function R(o,E){for(const[d,v=""]of Object.entries(o.machine.
variables)){if(!d.startsWith(c))continue;const P=i(v);const C=E.find(x=>x.arch===P);if(!P){o.warn(`${d}=${(0,b.TL)(v)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else if(C){o.warn(
`${d}=${v} makes ROCm treat ${C.name} as ${P}, so that is what is built for.`)}}};function O(o){return o.split(/^Agent \d+/m).flatMap(E=>{const d=C=>new RegExp(`^ *${C}: +(\\S.*)$`,"m").exec(E)?.[1]?.
trim();const v=/^gfx[\da-f]+$/.exec(d("Name")??"")?.[0];const P=/^GPU-[\da-f]+$/.exec(d("Uuid")??"")?.[0];return v&&v!=="gfx000"?{name:d("Marketing Name")??`AMD ${v}`,arch:v,uuid:P}:[]})}async function D(o){
const{machine:E}=o;const d=[o.variable("ROCM_HOME"),o.variable("ROCM_PATH"),"/opt/rocm"];const v=(0,m.K7)(E,"rocminfo")??d.flatMap(C=>C?(0,m.wG)(E).join(C,"bin/rocminfo"):[]).find(C=>E.files.isProgram(
C));if(!v)return[];const P=await E.probe(v,[],{...E.variables,ROCR_VISIBLE_DEVICES:void 0});if(P.status===0&&/^Agent \d/m.test(P.stdout))return O(P.stdout);o.driverFailed(o.describeFailure("rocminfo",
P));return[]}function f(o,E){const{variables:d}=o.machine;const v=d.HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[P,C]=[d.ROCR_VISIBLE_DEVICES,d[v]];const x=P===void 0?
[...E]:y(P,E);const K=C===void 0?x:_(C,x);if(K.length===0){const[W,rt=""]=x.length===0?["ROCR_VISIBLE_DEVICES",P]:[v,C];const at=`${W} hides all ${(0,b.hS)(E.length,"AMD GPU")}.`;const lt=`${v} counts\
 from 0 within what ROCR_VISIBLE_DEVICES leaves, so set only one of them.`;if((0,H.BX)(rt))o.note(at);else o.warn(at,P!==void 0&&x.length>0?lt:void 0)}return K}async function M(o,E){const d=I(o);const v=d??
await D(o);if(v.length===0)return void 0;if(v.every(s)&&!await E()){const W=`The processor's graphics (${(0,S.d)(v).join(", ")}) are not used, as ROCm was not found.`;o.warn(W,"Set gpu-vendor to amd t\
o use them, or to none.");return void 0}R(o,v);const P=f(o,v.map((W,rt)=>({...W,id:String(rt)})));const C=!P.every(s);const x="it is the processor's graphics, and there is a card beside it";const K=P.
map(W=>C&&s(W)?{...W,obstacle:x}:W);return{visible:K,archs:(0,S.d)(K.filter(W=>!W.obstacle)),source:d?"KFD topology":"rocminfo"}}var L=a(9628);;const N=["_rocm_sdk_devel","_rocm_sdk_core"];const B="pi\
p";function V({machine:o}){return["ROCM_HOME","ROCM_PATH",...o.platform==="win32"?["HIP_PATH"]:[]]}function Y({machine:o},E){const d=v=>o.files.read((0,m.wG)(o).join(E,".info",v));return/^\d+(?:\.\d+)+/.
exec(d("version-rocm")??d("version")??"")?.[0]}function J({machine:o},E){const d=(0,m.wG)(o);const v=d.resolve(o.files.realPath(E),"..","..");if(!o.files.read(E)?.includes("rocm_sdk")){return{root:v.replace(
/[/\\]hip$/,""),source:"hipcc on PATH"}}const P=[...(0,L.ll)(o,d.join(v,"lib"),/^python\d/),d.join(v,"Lib")];const C=N.flatMap(x=>P.flatMap(K=>["site-packages","dist-packages"].map(W=>d.join(K,W,x)))).
find(x=>o.files.isFolder(x));return C?{root:C,source:B}:void 0}function z(o){const{machine:E}=o;const d=(0,m.wG)(E);const v=o.variable("PROGRAMFILES")??"C:\\Program Files";const P=E.platform==="win32"?
(0,L.ll)(E,d.join(v,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...(0,L.ll)(E,"/opt/rocm",/^core-\d/),...(0,L.ll)(E,"/opt",/^rocm-\d/)];const C=K=>E.files.list(d.join(K,"bin")).some(W=>W.startsWith(
"hipcc"));const x=P.find(K=>Y(o,K)??C(K));return x?{root:x,source:"its usual folder"}:void 0}async function q(o,E){const[d]=await E.foldersOf(...N);if(d)return{root:d,source:B};const v=(0,m.K7)(o.machine,
"hipcc");return v?J(o,v):z(o)}async function et(o,E){const{machine:d}=o;const v=(0,L.EA)(o,V(o));(0,L.Bz)(o,v);const P=v[0]??await q(o,E);if(!P)return void 0;const C=(0,m.wG)(d).join(P.root,d.platform===
"win32"?"bin":"lib");return{...P,version:Y(o,P.root),libraries:d.files.isFolder(C)?C:void 0}}function X(o,E,{root:d,source:v}){const{machine:P}=o;for(const C of V(o))E.setDetected(C,d,v);if(v!==B||!(0,
m.K7)(P,"hipcc")){E.putOnPath((0,m.wG)(P).join(d,"bin"),"hipcc")}}function st(o,E){const d=(v,...P)=>v?P.map(C=>(0,m.wG)(o.machine).join(v,C)):[];return[...d(o.variable("ROCmVersion_DIR"),"llvm/lib","\
lib"),...[E?.root??o.variable("ROCM_PATH"),"/opt/rocm"].flatMap(v=>d(v,"llvm/lib","lib/llvm/lib"))]};const Z=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;const nt="PYTORCH_RO\
CM_ARCH";function it(o){return Z.exec(o.toLowerCase())?.[0]}function ut(o,E){const d=/^(gfx\d+)-.*generic/.exec(o)?.[1];return d?E.slice(0,-2)===d:(0,$.GW)(o)===E}const dt={name:"amd",toolkitName:"ROC\
m",language:"HIP",deviceVariables:["ROCR_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{mask:"ROCR_VISIBLE_DEVICES",innerMasks:["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"]},findDevices:M,
rootVariables:["ROCM_HOME","ROCM_PATH"],pythonPackages:N,findToolkit:et,exportToolkit:X,openMpFolders:st,spellArch:it,archVariable:nt,exportArchs(o,E,d){(0,$.hn)(o,E,d,{name:nt,archs:d.archs,spell:it});
return Promise.resolve([...d.archs])},runsOn:ut,switches:o=>["WITH_ROCM",...(0,k.Jb)(o).rocm],moreArchEntries:["GPU_TARGETS"]}}),2317:(function(Q,G,a){a.d(G,{E5:function(){return S},GW:function(){return m},
I2:function(){return H},hn:function(){return y}});var k=a(968);var $=a(5324);var b=a(351);function m(_){return/^(?:[\d.]+|[^:]+)/.exec(_)?.[0]??_}function H(_){const p=c=>m(c).padStart(20)+c;return(0,
k.Am)(_).sort((c,s)=>p(c)<p(s)?-1:1)}function S(_,p){const c=(0,b.ry)(_??"",/[; ]/).map(p);return c.length>0&&c.every(s=>s!==void 0)?c:void 0}function y(_,p,c,{name:s,archs:u,spell:i}){const l=H(u);const A=l.
join(";");if(c.isRequested){if(A)p.set(s,A,"gpu-archs",A);return}p.setDetected(s,A,c.source);const I=_.variable(s)??"";const R=S(I,i)?.map(m);const O=l.filter(D=>R?.includes(m(i(D)??D))===false);if(O.
length===0)return;_.warn(`The job's ${s}=${(0,$.TL)(I)} is kept, but lacks ${(0,$.KE)(O)} for the GPUs here.`,"Unset it, or give gpu-archs.")}}),3708:(function(Q,G,a){a.d(G,{EH:function(){return H},HU:function(){
return u},jF:function(){return s}});var k=a(3342);var $=a(968);var b=a(6092);var m=a(8390);const H=128*1024-1;const S="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of\
 several lines goes between A<<END and END";const y="NODE_OPTIONS and names that start with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function _(i){if(!b.nN.test(i.name)){return new k.
HR(`it does not start with a variable name; ${S}`)}if((0,b.Bs)(i.name))return new k.HR(y);return i.value.includes("\0")?new k.HR("the value has a NUL character"):i}function p(i){const l=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.
exec(i);if(!l)return new k.HR(`it is not an edit; ${S}`);const[A,I="",R,O]=l;return _({name:I,operator:O,delimiter:R,value:i.slice(A.length)})}function c(i){return/^[A-Za-z\d+/]+==?$/.test(i)&&/[a-z]/.
test(i)&&/[A-Z\d]/.test(i)&&(i.length%4===0||i.length>16)}function s(i){const l=i.split(/\r?\n/);const A=[];for(let I=0;I<l.length;I++){const[R,O]=[l[I]?.trim()??"",I+1];const[,D,f]=/^([^=<]*)<< *(\S+)$/.
exec(R)??[];if(D!==void 0){do I++;while(I<l.length&&l[I]?.trim()!==f);const M=l.slice(O,I).join("\n");const L=new k.HR("it starts a value of several lines, but no later line has just the word that fol\
lows <<");A.push({line:O,edit:I<l.length?_({name:D,operator:"",delimiter:void 0,value:M}):L})}else if(A.length>0&&c(R)){A.push({line:O,edit:new k.HR(`it looks like the rest of the value above it; ${S}`)})}else if(R)
A.push({line:O,edit:p(R)})}return A}function u(i,l,A){const{operator:I,value:R,delimiter:O=A}=i;if(I==="")return R;if(I==="?")return l===void 0?R:void 0;const[D,f]=[(0,m.Mc)(l,O),(0,m.Mc)(R,O)];if(l===
void 0&&(I==="-"||f.length===0))return void 0;if(I==="^")return(0,$.Am)([...f,...D]).join(O);if(I==="+")return(0,$.Am)([...D,...f]).join(O);const M=new Set(f);return D.filter(L=>!M.has(L)).join(O)}}),
8390:(function(Q,G,a){a.d(G,{Ew:function(){return y},Mc:function(){return S},TP:function(){return m},hS:function(){return _},iC:function(){return p},q0:function(){return H}});var k=a(968);var $=a(6906);
var b=a(9628);const m="CMAKE_RIG_DETECTED";const H="variables";function S(c,s){return(0,k.Am)((c??"").split(s)).filter(Boolean)}function y({platform:c},s){return c==="win32"?s.toUpperCase():s}function _(c){
const s=new Map(Object.entries(c.variables).map(([i,l])=>[y(c,i),l]));const{delimiter:u}=(0,$.wG)(c);for(const[i,l]of new URLSearchParams(s.get(m))){const A=y(c,i);if(A==="PATH"){s.set(A,S(s.get(A),u).
filter(I=>I!==l).join(u))}else if(s.get(A)===l)s.delete(A)}s.delete(m);return Object.fromEntries(s)}class p{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(s,u,i){this.
machine=s;this.inherited=u;this.preserved=new Set(i.map(l=>y(s,l)))}get(s){const u=y(this.machine,s);const i=this.preserved.has(u)||u==="PATH";return this.byName.get(u)?.value??(i?this.inherited[s]:void 0)??
this.machine.variables[u]}isEdited(s){return this.byName.get(y(this.machine,s))?.source===H}set(s,u,i,l){const A=y(this.machine,s);if(this.preserved.has(A))return;this.byName.set(A,{name:s,value:u,source:i,
shown:l});if(A!=="PATH")this.detected.delete(s)}setDetected(s,u,i){if(!u||this.get(s)||this.preserved.has(y(this.machine,s)))return;this.set(s,u,i,u);this.detected.set(s,u)}prepend(s,u,i){const{delimiter:l}=(0,
$.wG)(this.machine);const A=S(this.get(s),l);const I=this.byName.get(s);const R=`${u}${l}${I?.shown??"\u2026"}`;this.set(s,(0,k.Am)([u,...A]).join(l),I?`${i}; ${I.source}`:i,R)}putOnPath(s,u){const{machine:i}=this;
if(!i.files.isFolder(s)||(0,b.mY)(i,s))return;const l=(0,$.wG)(i);const A=(O,D)=>i.files.isProgram(l.join(O,(0,$.kX)(i,D)));const I=S(this.get("PATH"),l.delimiter);const R=I.find(O=>A(O,u))===s||A(s,"\
python3");if(I.includes(s)&&R)return;this.prepend("PATH",s,`the toolkit's ${u}`);if(!I.includes(s)&&!this.preserved.has("PATH")){this.detected.append("PATH",s)}}list(){const s=new URLSearchParams(this.
detected);for(const[l,A]of new URLSearchParams(this.inherited[m])){if(l==="PATH"?!s.has(l,A):!this.byName.has(y(this.machine,l))){s.append(l,A)}}const u=s.size>0||this.inherited[m]!==void 0;const i={name:m,
value:s.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...u?[i]:[]]}outdated(){return Object.keys(this.inherited).filter(s=>s!==m&&this.get(s)===void 0)}}}),2801:(function(Q,G,a){
a.d(G,{Rh:function(){return s},jD:function(){return y},rI:function(){return c}});var k=a(3342);var $=a(5324);var b=a(4903);var m=a(351);var H=a(4813);const S=(u,i)=>(0,b.uK)(m.zM,false,u,{variable:i});
const y={groups:{compile:{options:{opt_level:(0,b.uK)((0,m.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:S("Compile kernels but do not run them, which needs no GPU.","COMPILE_O\
NLY"),arch:(0,b.uK)(m.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,b.uK)(m.Yj,"rocm","The compiler backend."),llvm_dir:(0,b.uK)(m.Yj,
"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:S("Write the assembly to a file."),dump_ir:S("Write the IR to a file.","FLYDSL_DUMP_IR"),dump_dir:(0,b.uK)(m.Yj,"~/.flydsl/\
debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:S("Show how rewriting changes the syntax tree."),log_level:(0,b.uK)((0,m.Yq)(["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least se\
vere message to log."),log_to_file:(0,b.uK)(m.Yj,"","A file to log to."),log_to_console:S("Log to the console."),print_origin_ir:S("Show the IR before the first pass."),print_after_all:S("Show the IR \
after every MLIR pass."),enable_debug_info:S("Put debug information into compiled code."),enable_verifier:(0,b.uK)(m.zM,true,"Run the IR verifier."),show_stacktrace:S("Show the full stack trace of an \
error."),max_loc_depth:(0,b.uK)((0,m.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,b.uK)(m.Yj,"rocm","The device runtime. It has to match the backend."),cache_dir:(0,
b.uK)(m.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,b.uK)(m.zM,true,"Keep compiled kernels."),run_only:S("Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,
b.uK)(m.Yj,"","Where tuned configurations are kept.")}}}};const _=/^(?:gfx[\da-f]+\S*)?$/;function p({type:u,variable:i},l){if(i==="ARCH")return _.test(l)?void 0:"takes it for the GPU architecture";const A=u.
parse(l);if(u===m.zM){const R=/^(?:1|true|yes|on)$/i.test(l);return l===""||A===R?void 0:"reads it as false"}const I=A instanceof k.HR||typeof A==="string"&&A!==l;return I?`rejects it (it takes ${u.label}\
)`:void 0}function c(u,i){if(u.toLowerCase()!=="auto")return u;const l=i.filter(I=>H.T.spellArch(I));const[A]=l;if(A&&l.length===1)return A;return new k.HR(`auto needs exactly one AMD architecture, bu\
t there ${A?`are ${(0,$.KE)(l)}`:"is none"}`)}function s(u,i){const[l,A]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(I=>i.get(I)??"rocm");if(l?.toLowerCase()!==A?.toLowerCase()){u.fail("flyds\
l.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const I of(0,b.Bq)({groups:{flydsl:y}})){const R=u.machine.variables[I.variable];
const O=R!==void 0&&R===i.get(I.variable)?p(I,R):void 0;if(O){u.warn(`The job has ${I.variable}=${(0,$.TL)(R??"")}, and FlyDSL ${O}.`,`Set the option ${I.path}.`)}}}}),9628:(function(Q,G,a){a.d(G,{Bz:function(){
return _},EA:function(){return y},Zy:function(){return H},ll:function(){return S},mY:function(){return m}});var k=a(5324);var $=a(6906);const b=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;
function m({files:p},c){return b.test(c)||b.test(p.realPath(c))}function H(p,c){const[s=[],u=[]]=[p,c].map(l=>(l.match(/\d+/g)??[]).map(Number));const i=s.findIndex((l,A)=>l!==u[A]);return i<0?s.length-
u.length:(s[i]??0)-(u[i]??-1)}function S(p,c,s){return p.files.list(c).filter(u=>s.test(u)).sort((u,i)=>H(i,u)).map(u=>(0,$.wG)(p).join(c,u))}function y(p,c){const s=(0,$.wG)(p.machine);return c.flatMap(
u=>{const i=p.variable(u);if(i===void 0)return[];if(s.isAbsolute(i)&&p.machine.files.isFolder(i)){return{root:s.resolve(i),source:u}}const l=i.includes(s.delimiter)?"It names one folder, and is not a \
list.":"Correct it, or unset it.";p.fail(`${u}=${(0,k.TL)(i)} is not the full path of a folder that exists.`,l);return[]})}function _(p,[c,...s]){const{files:u}=p.machine;const i=c&&s.find(({root:l})=>u.
realPath(l)!==u.realPath(c.root));if(!i)return;p.warn(`${c.source} and ${i.source} name different toolkits, ${c.root} and ${i.root}. The first is used for what the job leaves unset.`,"Set only one of \
them.")}}),5512:(function(Q,G,a){a.d(G,{BX:function(){return b},P$:function(){return $},hR:function(){return k}});function k(m,H){const S=m.filter(({uuid:y})=>y?.toLowerCase().startsWith(H.toLowerCase()));
return S.length===1?S[0]:void 0}function $(m,H){const S=[];for(const y of m.split(",")){const _=H(y);if(_===void 0)break;S.push(_)}return S}function b(m){return/^(?:|-1|none|void|NoDevFiles)$/i.test(m.
trim())}}),3507:(function(Q,G,a){a.d(G,{V:function(){return S},r:function(){return m}});var k=a(968);var $=a(6906);const b=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function m(y){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(y)}function H(y,_){return y.match(new RegExp(`(?<=^cmake-rig ${_} ).+`,"gm"))??[]}class S{inspection;program;packages;answer=(0,
k.RZ)(async()=>{if(this.program===void 0)return"";const _=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(_.stdout)){this.inspection.probeFailed(this.program,_)}return _.stdout});constructor(_,p,c){
this.inspection=_;this.program=p;this.packages=c}async foldersOf(..._){const p=await this.answer();return _.flatMap(c=>H(p,c))}async torch(){const{machine:_}=this.inspection;const p=(0,$.wG)(_);const c=(await this.
foldersOf("torch")).find(u=>_.files.isFolder(p.join(u,"lib")));if(!c)return void 0;const s=_.files.read(p.join(c,"version.py"))??"";return{libraries:p.join(c,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(s)?.[1]}}async anyTorchFolder(){const{machine:_}=this.inspection;const p=this.program===void 0?(0,$.K7)(_,"python3")??(0,$.K7)(_,"python"):void 0;return H(p?(await this.ask(p)).stdout:await this.
answer(),"torch")[0]}ask(_){const{machine:p}=this.inspection;const c=(0,$.wG)(p);const s=this.inspection.variable("PYTHONPATH")?.split(c.delimiter).filter(i=>c.isAbsolute(i));const u={...p.variables,PYTHONPATH:s?.
join(c.delimiter),PYTHONIOENCODING:"utf-8"};return p.probe(_,["-c",b,"torch",...this.packages],u)}}}),395:(function(Q,G,a){a.d(G,{i:function(){return I},r:function(){return A}});var k=a(2869);var $=a(
3342);var b=a(5324);var m=a(6906);var H=a(3708);var S=a(3507);var y=a(6092);var _=a(4903);var p=a(2801);;const c=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function s({config:R,configFile:O}){const D=[{flydsl:p.jD},R["option-groups"]].flatMap(L=>(0,_.Bq)({groups:L}));const f=new Set;const M=D.flatMap(({path:L,variable:N})=>{const B=[L,N].find(J=>f.has(J));
f.add(L).add(N);const V=(0,y.Bs)(N)||c.test(N);const Y=B?`${B} is declared twice`:V?`${N} controls other programs, so it cannot be an option`:"";return Y?(0,k.z3)("bad-config",`option-groups: ${L}: ${Y}\
.`,{file:O}):[]});return{options:D,problems:M}}function u(R,O){const D=(B,V="options",Y)=>(0,k.z3)("bad-usage",B.about(V),{hint:Y});const f=R.indexOf("=");if(f<0)return D(new $.HR(`${(0,b.TL)(R)} is n\
ot name=value`));const M=R.slice(0,f).trim();const L=O.find(({path:B,variable:V})=>M===B||M===V);if(!L){const B=(0,b.kp)(M,O.flatMap(({path:V,variable:Y})=>[V,Y]));return D(new $.HR(`there is no optio\
n ${(0,b.TL)(M)}`,B),"options","`cmake-rig options` lists them.")}const N=L.type.parse(R.slice(f+1).trim());return N instanceof $.HR?D(N,`options: ${L.path}`):{option:L,value:L.type.format(N)}}function i(R,O){
const D=R.map(f=>u(f,O));return{settings:D.filter(f=>"option"in f),problems:D.filter(f=>"severity"in f)}}var l=a(6495);;function A(R){const O=R.map(f=>l.c.find(M=>M.spellArch(f)));const[D]=O;if(!D||O.
includes(void 0)){const f=(0,b.TL)(R[O.indexOf(void 0)]??"");return new $.HR(`${f} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)}return O.every(f=>f===D)?D:new $.HR("it mixes the a\
rchitectures of two vendors")}function I(R,O){const{settings:D,command:[f=""]=[]}=O;const M=s(O);const L=i(D.options,M.options);const N=[...M.problems,...L.problems];const B=(Z,nt)=>{if(!(nt instanceof
$.HR))return nt;N.push((0,k.z3)("bad-usage",nt.about(Z)));return void 0};const V=(0,H.jF)(D.variables).flatMap(({line:Z,edit:nt})=>B(`variables, line ${Z}`,nt)??[]);const Y=D["gpu-archs"].map(Z=>Z.toLowerCase());
const J=Y.length>0?B("gpu-archs",A(Y)):void 0;const z=D["gpu-vendor"];if(J&&z!=="auto"&&z!==J.name){B("gpu-archs",new $.HR(`they are ${J.name}'s, but gpu-vendor is ${z}`))}const q=(0,S.r)(f)?(0,m.Kp)(
R,f):void 0;const et=D.python;const X=et&&B("python",(0,m.Kp)(R,et)??new $.HR(`there is no program ${(0,b.TL)(et)}`));if(!et&&!q&&D["library-path"].includes("torch")){B("library-path",new $.HR("torch \
needs the python input, to know whose torch is meant"))}if(N.length>0)return N;const st=q??X;return{...O,vendors:J?[J]:l.c.filter(({name:Z})=>z==="auto"||z===Z),archs:J&&Y,python:st,runsPython:!!q,options:L.
settings,edits:V}}}),3807:(function(Q,G,a){a.d(G,{d:function(){return k}});function k($){return $.flatMap(({arch:b})=>b??[])}}),6495:(function(Q,G,a){a.d(G,{c:function(){return Rt}});var k=a(682);var $=a(
4813);var b=a(3515);;const m=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const H=new Map([["a",{arch:90,version:"12.0"}],["f",{arch:100,version:"12.9"}]]);const S=[32,53,62,72,
87,88,101,110];const y=new Map([[101,110],[110,101]]);function _(t){const[,r="",e="",n="",g=""]=m.exec(t.toLowerCase())??[];const h=Number(r+e);if(h<(H.get(n)?.arch??30))return void 0;return{number:h,
variant:n,code:g==="+ptx"?"":g,hasPtx:g!==""&&g!=="-real"}}function p({number:t,variant:r,code:e}){return`${t}${r}${e}`}function c(t){const r=_(t);return r&&p(r)}function s({number:t,variant:r,hasPtx:e}){
return`${Math.floor(t/10)}.${t%10}${r==="a"?"a":""}${e?"+PTX":""}`}const u=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,
11,13]];function i(t){if(!(Number.parseFloat(t)<11.1))return void 0;const r=Number.parseInt(t,10);return u.filter(([,e,n])=>e<=r&&r<=n).map(([e])=>e)}function l(t,r){const e=[r.number,y.get(r.number)].
find(n=>n&&t.includes(n));return e?{...r,number:e}:void 0}function A(t,r){const e=Math.max(...t.filter(n=>n<r.number&&!S.includes(n)));return e>0?{number:e,variant:"",code:"",hasPtx:true}:void 0}function I(t,r){
const[e,n]=[_(t),Number(r)];if(!e||l([n],e))return true;if(e.number>n||e.variant==="a")return false;const g=e.variant==="f"||e.code==="-real";return!g||Math.floor(e.number/10)===Math.floor(n/10)}var R=a(
968);var O=a(5324);var D=a(6906);var f=a(5512);var M=a(3807);;const L=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const N=new Map([["36","87"],["38","110"]]);
function B({machine:{files:t}}){const r=t.read("/etc/nv_tegra_release");const e=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];const n=r!==void 0||t.exists("/dev/nvhost-ctrl\
-gpu");if(!n)return[];const g=L.get(e??"")??N.get(/^# R(\d+)/.exec(r??"")?.[1]??"");const h=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"0",name:h,arch:g,
uuid:void 0,instances:[]}]};function V(t){return!/^\s*(?:GPU|MIG)-/.test(t)}function Y(t,r,e){const n=V(t);const g=(0,f.P$)(t,h=>{if(!n)return V(h)?void 0:e(h.trim());return r[Number.parseInt(h,10)]});
return new Set(g).size===g.length?g:[]};const J=["index","uuid","compute_cap","driver_version","memory.total","name"];const z="it needs a reset";const q=[["pstate",/is lost|Unknown Error/i,"the driver\
 cannot reach it"],["pstate",/requires reset/i,z],["gpu_recovery_action",/reset|reboot/i,z],["reset_status.reset_required",/^Yes$/i,z],["fabric.state",/^In Progress$/i,"the fabric manager has not fini\
shed setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const et=["index",...new Set(q.map(([t])=>t)),"mig.mode.current"];const X={badArgument:2,noDevices:6};const st=/^Unable to determine the device handle for .*/gim;
async function Z(t,r,e){const n=await t.ask(r,`--query-gpu=${e.join(",")}`,"--format=csv,noheader,nounits");const g=/Field "(.+?)" is not a valid field/.exec(n.stdout+n.stderr)?.[1]??"";if(n.status===
X.badArgument&&e.includes(g)){return Z(t,r,e.filter(U=>U!==g))}const h=n.stdout.split("\n").flatMap(U=>{const T=U.split(",").map(w=>w.trim());if(T.length<e.length||!/^\d{1,4}$/.test(T[0]??""))return[];
return new Map(e.map((w,F)=>[w,T.slice(F,w==="name"?void 0:F+1).join(", ")]))});return{rows:h,answer:n}}function nt(t){return new Map(t.split(/^(?=\S)/m).map(r=>[/^GPU (\d+):/.exec(r)?.[1]??"",[...r.matchAll(
/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].map(([,e="",n=""])=>({profile:e,uuid:n}))]))}function it(t,r,e){const n=(w,F)=>F.exec(t.get(w)??r?.get(w)??"")?.[0];const g=[...t.values()].some(w=>/GPU is lost/i.
test(w));const h=n("memory.total",/^\d+/);const U={id:t.get("index")??"",name:t.get("name")??"",arch:n("compute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:g?"the driver cannot reach it":q.find(([
w,F])=>n(w,F))?.[2],isExclusive:n("compute_mode",/^Exclusive/i)!==void 0};const T=e.length===0&&n("mig.mode.current",/^Enabled$/i);return{...U,obstacle:U.obstacle??(T?"it is in MIG mode and has no ins\
tance":void 0),uuid:n("uuid",/^GPU-[\w-]+$/),memoryMiB:h?Number(h):void 0,driver:n("driver_version",/^\d+(?:\.\d+)+$/),instances:e.map(({profile:w,uuid:F})=>({...U,name:`${U.name} MIG ${w}`,uuid:F,id:F,
isSolitary:true}))}}function ut(t,r){const e=Math.max(t.length+r.length,...t.map(({id:g})=>Number(g)+1));const n=r.toReversed();return Array.from({length:e},(g,h)=>{const U=String(h);const T=()=>({id:U,
name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${n.pop()?.trim()??"it is not listed"})`});return t.find(w=>w.id===U)??T()})}async function dt(t,r){const[
{rows:e,answer:n},g,h]=await Promise.all([Z(t,r,J),Z(t,r,et),t.ask(r,"-L")]);const U=nt(h.stdout);const T=e.map(j=>{const tt=j.get("index")??"";return it(j,g.rows.find(ft=>ft.get("index")===tt),U.get(
tt)??[])});const w=`${n.stdout}
${n.stderr}`.match(st)??[];const F=w.length===0&&(n.status===X.noDevices||n.status===0&&/^(?:No devices.*)?$/.test(n.stdout.trim()));if(T.length===0){if(!F)t.driverFailed(t.describeFailure("nvidia-smi",
n));return[]}if(n.status!==0&&w.length===0){t.probeFailed("nvidia-smi",{...n,stdout:n.stdout.replace(/^\d+,.*\n?/gm,"")})}return w.length>0?ut(T,w):T};const o="/usr/lib/wsl/lib/nvidia-smi";function E(t,r){
if(r===void 0){return t.flatMap(h=>h.instances.length>0?h.instances:h)}const e=h=>h.instances[0]??h;const n=t.flatMap(h=>h.instances);const g=(0,R.x)(h=>{const U=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(h)?.[1];
const T=(0,f.hR)(t,U??h);return(0,f.hR)(n,h)??(T&&(U?{...e(T),uuid:h}:e(T)))});return Y(r,t.map(e),g)}function d(t,r,e){const n=`CUDA_VISIBLE_DEVICES hides all ${(0,O.hS)(e,"NVIDIA GPU")}.`;if((0,f.BX)(
r))t.note(n);else{t.warn(n,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function v(t){const{machine:r}=t;const e=(0,D.K7)(r,"nvidia-smi")??[o].find(j=>r.
files.isProgram(j));const n=e?await dt(t,e):B(t);if(n.length===0)return void 0;const g={source:e?"nvidia-smi":"Jetson",driver:n.find(({driver:j})=>j)?.driver};const h=r.variables.CUDA_VISIBLE_DEVICES;
const U=E(n,h);if(h!==void 0&&U.length===0)d(t,h,n.length);const T=r.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,R.Am)(n.map(({name:j,arch:tt})=>`${j} ${tt??""}`)).length>1;const w=(0,R.Am)((0,M.d)(
n));if(h!==void 0&&V(h)&&T&&U.length>0&&U.length<n.length){const j=h.split(",").map(ot=>ot.trim());const tt=w.length>1;if(tt){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean a\
ny of them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const ft=U.map((ot,Ct)=>({...ot,id:j[Ct]??ot.id,arch:tt?void 0:ot.arch}));return{...g,
visible:ft,archs:w}}const F=T||!V(h??"")||n.some(({obstacle:j,instances:tt})=>j??tt.length>0);return{...g,visible:U.map(j=>({...j,id:(F?j.uuid:void 0)??j.id})),archs:(0,M.d)(U)}}var P=a(2317);var C=a(
9628);;const x=new Map([[11,450],[12,525],[13,580]]);function K({machine:t},r,{root:e,source:n,compiler:g}){for(const h of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){r.setDetected(h,e,n)}r.setDetected(
"CUDACXX",g,n);if(g)r.putOnPath((0,D.wG)(t).dirname(g),"nvcc")}function W(t,r,e){if(!e?.archs)return r;const{archs:n,version:g,root:h}=e;const U=`CUDA ${g??h} cannot compile for architecture ${r.number}${r.
variant}`;const T=l(n,r);const w=H.get(r.variant)?.version;if(T&&w&&g&&(0,C.Zy)(g,w)<0){t.warn(`${U}, so ${T.number} stands in for it.`,`That suffix needs CUDA ${w} or later.`);return{...T,variant:""}}
if(T)return T;const F=A(n,r);if(!F)t.warn(`${U}, so it is left out.`,"That GPU needs an older toolkit.");else{const j="The driver then compiles kernels at start-up. A newer toolkit avoids that.";t.warn(
`${U}, so ${F.number} with PTX stands in for it.`,j)}return F}async function rt({machine:t},r,{python:e,toolkit:n}){const g=await e.anyTorchFolder();const h=g&&t.files.read((0,D.wG)(t).join(g,"utils",
"cpp_extension.py"));const U=/supported_arches\s*=\s*\[([^\]]*)\]/.exec(h??"")?.[1]?.match(/\d+\.\d\w?/g);const T=(U??[]).flatMap(j=>_(j)??[]);const w=T.map(({number:j})=>j).filter(j=>n?.archs?.includes(
j)??true);const F=r.flatMap(j=>{if(T.length===0||T.some(tt=>tt.number===j.number&&tt.variant===j.variant)){return j}return w.includes(j.number)?{...j,variant:""}:A(w,j)??[]}).map(s);return F.filter(j=>!F.
includes(`${j}+PTX`))}function at(t,{driver:r,toolkit:e}){const n=e?.version??"";const g=x.get(Number.parseInt(n,10))??0;if(!r||Number.parseInt(r,10)>=g)return;t.warn(`CUDA ${n} needs driver ${g} or l\
ater, but the driver is ${r}.`,"Its programs run only with a forward-compatibility package.")}async function lt(t,r,e){const n=e.archs.flatMap(h=>_(h)??[]).flatMap(h=>W(t,h,e.toolkit)??[]);if(e.isRequested&&
n.length===0){t.fail("gpu-archs: the toolkit can compile for none of them.")}const g={CUDAARCHS:n.map(p),TORCH_CUDA_ARCH_LIST:await rt(t,n,e)};for(const[h,U]of Object.entries(g)){(0,P.hn)(t,r,e,{name:h,
archs:U,spell:c})}at(t,e);return g.CUDAARCHS};const vt="/usr/lib/nvidia-cuda-toolkit";function ht({machine:t},r){const e=(0,D.wG)(t);const n=t.files.realPath(r);const g=e.dirname(n)===t.files.realPath(
e.dirname(r));return g||e.basename(n)!==e.basename(r)?r:n}function ct(t,r){const{machine:e}=t;const n=(0,D.wG)(e).join(r,"bin",(0,D.kX)(e,"nvcc"));return e.files.isProgram(n)?ht(t,n):void 0}async function mt(t,r){
const e=(0,D.wG)(t.machine);const n=ht(t,r);const{stdout:g,stderr:h}=await t.ask(n,"-v","__cmake_rig__");const U=/^#\$ TOP=(.+?)\r?$/m.exec(`${g}
${h}`)?.[1];const T=U&&e.resolve(U).replace(/[/\\]targets[/\\][^/\\]+$/,"");const w=T&&!T.startsWith(vt)&&ct(t,T);return w?T:e.resolve(n,"..","..")}async function gt(t){const r=(0,C.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const e=t.variable("CUDACXX");if(e){const n=(0,D.Kp)(t.machine,e)??(0,D.Kp)(t.machine,e.split(" -",1).join(""));if(!n){t.fail(`CUDACXX=${(0,O.TL)(e)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(n)){r.push({root:await mt(t,n),source:"CUDACXX"})}}(0,C.Bz)(t,r);return[...r,...(0,C.EA)(t,["CUDA_PATH"])][0]}async function pt(t,r){const{machine:e}=t;
const n=(0,D.wG)(e);const g=(0,D.K7)(e,"nvcc");if(g)return{root:await mt(t,g),source:"nvcc on PATH"};const h=t.variable("CONDA_PREFIX");const U=t.variable("PROGRAMFILES")??"C:\\Program Files";const T=e.
platform==="win32"?(0,C.ll)(e,n.join(U,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,C.ll)(e,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(h?[h,n.join(h,"Library")]:[]).map(
w=>({root:w,source:"CONDA_PREFIX"})),...(await r.foldersOf("nvidia")).flatMap(w=>(0,C.ll)(e,w,/^cu\d+$/)).map(w=>({root:w,source:"pip"})),...T.map(w=>({root:w,source:"its usual folder"}))].find(({root:w})=>ct(
t,w))}function Et({machine:t},r){const e=n=>t.files.read((0,D.wG)(t).join(r,n))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(e("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(e(
"version.txt"))?.[1]}async function _t(t,r){const[e,n]=await Promise.all([t.ask(r,"--version"),t.ask(r,"--list-gpu-arch")]);const g=/\bV(\d+\.\d+[\d.]*)/.exec(e.stdout)?.[1];if(!g)t.probeFailed(r,e);const h=n.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:g,archs:h??i(g??"")}}function At({machine:t},r){const{files:e}=t;const n=(0,D.wG)(t);const g=[r,...(0,C.ll)(t,n.join(r,"targets"),/-linux$/)];
const h=(T,w)=>T.flatMap(F=>w.map(j=>n.join(F,j)));const U=t.platform==="win32"?h([r],["bin/x64","bin"]):[...h([r],["lib64"]),...h(g.toReversed(),["lib"])];return{include:h(g,["include"]).find(T=>e.isFile(
n.join(T,"cuda_runtime.h"))),libraries:U.find(T=>e.list(T).some(w=>/^(?:libcudart\.so|cudart64_)/.test(w)))}}function It({machine:t},r){const[,e,n=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(r)??[];return[`${e??
""}/math_libs${n}/lib64`].filter(g=>e&&t.files.isFolder(g))}async function Dt(t,r){let e=await gt(t)??await pt(t,r);if(e&&!ct(t,e.root)&&(0,D.K7)(t.machine,"nvcc")){t.warn(`${e.source} names ${e.root}\
, which has no nvcc. The one on PATH is used for what the job leaves unset.`);e=await pt(t,r)}if(!e)return void 0;const n=ct(t,e.root);const g=n?await _t(t,n):void 0;const h=g?.version??Et(t,e.root);return{
...e,compiler:n,version:h,archs:g?.archs,...At(t,e.root),moreLibraries:It(t,e.root)}};const Pt={name:"nvidia",toolkitName:"CUDA",language:"CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_OR\
DER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:v,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:["nvidia"],findToolkit:Dt,exportToolkit:K,openMpFolders:()=>[],
spellArch:c,archVariable:"CUDAARCHS",exportArchs:lt,runsOn:I,switches:t=>["WITH_GPU",...(0,b.Jb)(t).cuda],moreArchEntries:[]};;const bt={nvidia:Pt,amd:$.T};const Rt=k.M.map(t=>bt[t])}),3059:(function(Q,G,a){
a.d(G,{M:function(){return m},n:function(){return y}});var k=a(1421);var $=a.n(k);var b=a(1650);function m(_){return{status:void 0,stdout:"",stderr:_}}function H({code:_,message:p}){const c=_??p;return{
...m(`it cannot be started (${c})`),startError:c}}function S(_){return new Promise(p=>{_.on("error",c=>{p(H(c))});_.on("close",(c,s)=>{if(s)p({...m(`it died of ${s}`),signal:s});else p({status:c??1,stdout:"",
stderr:""})})})}function y(_,p,c){try{const s=(0,k.spawn)(_,p,c);return{child:s,finished:S(s)}}catch(s){if(!(0,b.Or)(s))throw s;return{finished:Promise.resolve(H(s))}}}}),6906:(function(Q,G,a){a.d(G,{
Kp:function(){return D},wG:function(){return I},kX:function(){return R},g8:function(){return A},K7:function(){return O}});var k=a(6760);var $=a.n(k);var b=a(1650);var m=a(3059);;const H=20;const S=4e6;
const y=process.platform!=="win32";function _(f){const{pid:M}=f;if(M!==void 0)(0,b.CD)(()=>process.kill(y?-M:M,"SIGKILL"));f.stdout?.destroy();f.stderr?.destroy();f.unref()}const p=new Set;const c=["S\
IGINT","SIGTERM","SIGHUP"];function s(f){for(const M of p){_(M);i(M)}process.kill(process.pid,f)}function u(f){if(p.size===0)for(const M of c)process.on(M,s);p.add(f)}function i(f){p.delete(f);if(p.size===
0)for(const M of c)process.off(M,s)}function l(f,M,{cwd:L,variables:N,seconds:B=H}){const{child:V,finished:Y}=(0,m.n)(f,M,{cwd:L,env:N,stdio:["ignore","pipe","pipe"],detached:y});if(!V)return Y;u(V);return new Promise(
J=>{const z={stdout:"",stderr:""};const q=X=>{clearTimeout(et);if(p.has(V))_(V);i(V);J(X)};const et=setTimeout(q,B*1e3,(0,m.M)(`it did not answer within ${B} seconds`));for(const X of["stdout","stderr"]){
V[X]?.setEncoding("utf8").on("data",st=>{z[X]+=st;if(z[X].length>S)q((0,m.M)("it does not stop printing"))})}void Y.then(X=>{q(X.status===void 0?X:{...X,...z})})})};function A(f){return{platform:process.
platform,cwd:f,variables:process.env,files:b.aq,probe:(M,L,N)=>l(M,L,{cwd:f,variables:N})}}function I({platform:f}){return f==="win32"?$().win32:$().posix}function R({platform:f},M){return f==="win32"&&
!/\.exe$/i.test(M)?`${M}.exe`:M}function O(f,M){const L=I(f);return(f.variables.PATH??f.variables.Path??"").split(L.delimiter).filter(N=>L.isAbsolute(N)).map(N=>L.join(N,R(f,M))).find(N=>f.files.isProgram(
N))}function D(f,M){const L=I(f);if(L.basename(M)===M)return O(f,M);const N=L.resolve(f.cwd,M);return[N,R(f,N)].find(B=>f.files.isProgram(B))}})};;
