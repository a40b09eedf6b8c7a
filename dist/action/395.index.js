"use strict";exports.id=395;exports.ids=[395];exports.modules={4813:(function(Q,G,u){u.d(G,{T:function(){return dt}});var x=u(3515);var M=u(2317);var I=u(5324);var g=u(6906);var y=u(5512);var $=u(3807);;function H(a,E){
const f=new Set;return(0,y.P$)(a,m=>{const R=m.trim();const O=/^\d+$/.test(R)?E[Number(R)]:/^GPU-./i.test(R)?(0,y.hR)(E,R):void 0;if(!O||f.has(O))return void 0;f.add(O);return O})}function _(a,E){const f=m=>m.
startsWith("GPU-")?(0,y.hR)(E,m):/^(?:0|[1-9]\d*)$/.test(m)?E[Number(m)]:void 0;return[...new Set((0,y.P$)(a,f))]};const D=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/n\
odes"];const p="HSA_OVERRIDE_GFX_VERSION";function r({arch:a=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(a)}function i(a,E,f){return`gfx${a}${E.toString(16)}${f.toString(16)}`}function o(a){
const[E,f=0,m=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(a??"")?.slice(1).map(Number)??[];return E===void 0?void 0:i(E,f,m)}function d({machine:{files:a}},E){const f=a.read(`${E}/properties`);const m=F=>new RegExp(
`^${F} (\\d+)$`,"m").exec(f??"")?.[1]??"0";const R=Number(m("gfx_target_version"));if(R===0||m("simd_count")==="0"){return{gpu:void 0,canOpen:f!==void 0}}const O=i(Math.floor(R/1e4),Math.floor(R/100)%
100,R%100);const U=BigInt(m("unique_id"));return{gpu:{name:`AMD ${O}`,arch:O,uuid:U===0n?void 0:`GPU-${U.toString(16).padStart(16,"0")}`},canOpen:a.canOpen("/dev/kfd")&&a.canOpen(`/dev/dri/renderD${m(
"drm_render_minor")}`)}}function l(a,E){const f=`The kernel lists ${(0,I.hS)(E.length,"AMD GPU")}, but this user can open none.`;const m="It needs /dev/kfd and /dev/dri/renderD*, usually through the r\
ender group.";const R=a.machine.files.exists("/dev/kfd")&&!E.every(r);if(R)a.driverFailed(`${f} ${m}`);else a.warn(f,m)}function P(a){const{files:E}=a.machine;const f=D.find(U=>E.isFolder(U));if(!f)return void 0;
const m=E.list(f).filter(U=>/^\d+$/.test(U)).sort((U,F)=>Number(U)-Number(F)).map(U=>d(a,`${f}/${U}`));const R=m.flatMap(({gpu:U})=>U??[]);if(R.length===0)return void 0;const O=m.filter(({canOpen:U})=>U).
flatMap(({gpu:U},F)=>{const W=a.variable(`${p}_${F}`)??a.variable(p);return U?{...U,arch:o(W)??U.arch}:[]});if(O.length===0)l(a,R);return O}function b(a,E){for(const[f,m=""]of Object.entries(a.machine.
variables)){if(!f.startsWith(p))continue;const R=o(m);const O=E.find(U=>U.arch===R);if(!R){a.warn(`${f}=${(0,I.TL)(m)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else if(O){a.warn(
`${f}=${m} makes ROCm treat ${O.name} as ${R}, so that is what is built for.`)}}};function w(a){return a.split(/^Agent \d+/m).flatMap(E=>{const f=O=>new RegExp(`^ *${O}: +(\\S.*)$`,"m").exec(E)?.[1]?.
trim();const m=/^gfx[\da-f]+$/.exec(f("Name")??"")?.[0];const R=/^GPU-[\da-f]+$/.exec(f("Uuid")??"")?.[0];return m&&m!=="gfx000"?{name:f("Marketing Name")??`AMD ${m}`,arch:m,uuid:R}:[]})}async function c(a){
const{machine:E}=a;const f=[a.variable("ROCM_HOME"),a.variable("ROCM_PATH"),"/opt/rocm"];const m=(0,g.K7)(E,"rocminfo")??f.flatMap(O=>O?(0,g.wG)(E).join(O,"bin/rocminfo"):[]).find(O=>E.files.isProgram(
O));if(!m)return[];const R=await E.probe(m,[],{...E.variables,ROCR_VISIBLE_DEVICES:void 0});if(R.status===0&&/^Agent \d/m.test(R.stdout))return w(R.stdout);a.driverFailed(a.describeFailure("rocminfo",
R));return[]}function A(a,E){const{variables:f}=a.machine;const m=f.HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[R,O]=[f.ROCR_VISIBLE_DEVICES,f[m]];const U=R===void 0?
[...E]:H(R,E);const F=O===void 0?U:_(O,U);if(F.length===0){const[W,rt=""]=U.length===0?["ROCR_VISIBLE_DEVICES",R]:[m,O];const at=`${W} hides all ${(0,I.hS)(E.length,"AMD GPU")}.`;const lt=`${m} counts\
 from 0 within what ROCR_VISIBLE_DEVICES leaves, so set only one of them.`;if((0,y.BX)(rt))a.note(at);else a.warn(at,R!==void 0&&U.length>0?lt:void 0)}return F}async function j(a,E){const f=P(a);const m=f??
await c(a);if(m.length===0)return void 0;if(m.every(r)&&!await E()){const W=`The processor's graphics (${(0,$.d)(m).join(", ")}) are not used, as ROCm was not found.`;a.warn(W,"Set gpu-vendor to amd t\
o use them, or to none.");return void 0}b(a,m);const R=A(a,m.map((W,rt)=>({...W,id:String(rt)})));const O=!R.every(r);const U="it is the processor's graphics, and there is a card beside it";const F=R.
map(W=>O&&r(W)?{...W,obstacle:U}:W);return{visible:F,archs:(0,$.d)(F.filter(W=>!W.obstacle)),source:f?"KFD topology":"rocminfo"}}var S=u(9628);;const B=["_rocm_sdk_devel","_rocm_sdk_core"];const N="pi\
p";function K({machine:a}){return["ROCM_HOME","ROCM_PATH",...a.platform==="win32"?["HIP_PATH"]:[]]}function X({machine:a},E){const f=m=>a.files.read((0,g.wG)(a).join(E,".info",m));return/^\d+(?:\.\d+)+/.
exec(f("version-rocm")??f("version")??"")?.[0]}function z({machine:a},E){const f=(0,g.wG)(a);const m=f.resolve(a.files.realPath(E),"..","..");if(!a.files.read(E)?.includes("rocm_sdk")){return{root:m.replace(
/[/\\]hip$/,""),source:"hipcc on PATH"}}const R=[...(0,S.ll)(a,f.join(m,"lib"),/^python\d/),f.join(m,"Lib")];const O=B.flatMap(U=>R.flatMap(F=>["site-packages","dist-packages"].map(W=>f.join(F,W,U)))).
find(U=>a.files.isFolder(U));return O?{root:O,source:N}:void 0}function J(a){const{machine:E}=a;const f=(0,g.wG)(E);const m=a.variable("PROGRAMFILES")??"C:\\Program Files";const R=E.platform==="win32"?
(0,S.ll)(E,f.join(m,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...(0,S.ll)(E,"/opt/rocm",/^core-\d/),...(0,S.ll)(E,"/opt",/^rocm-\d/)];const O=F=>E.files.list(f.join(F,"bin")).some(W=>W.startsWith(
"hipcc"));const U=R.find(F=>X(a,F)??O(F));return U?{root:U,source:"its usual folder"}:void 0}async function tt(a,E){const[f]=await E.foldersOf(...B);if(f)return{root:f,source:N};const m=(0,g.K7)(a.machine,
"hipcc");return m?z(a,m):J(a)}async function Y(a,E){const{machine:f}=a;const m=(0,S.EA)(a,K(a));(0,S.Bz)(a,m);const R=m[0]??await tt(a,E);if(!R)return void 0;const O=(0,g.wG)(f).join(R.root,f.platform===
"win32"?"bin":"lib");return{...R,version:X(a,R.root),libraries:f.files.isFolder(O)?O:void 0}}function nt(a,E,{root:f,source:m}){const{machine:R}=a;for(const O of K(a))E.setDetected(O,f,m);if(m!==N||!(0,
g.K7)(R,"hipcc")){E.putOnPath((0,g.wG)(R).join(f,"bin"),"hipcc")}}function st(a,E){const f=(m,...R)=>m?R.map(O=>(0,g.wG)(a.machine).join(m,O)):[];return[...f(a.variable("ROCmVersion_DIR"),"llvm/lib","\
lib"),...[E?.root??a.variable("ROCM_PATH"),"/opt/rocm"].flatMap(m=>f(m,"llvm/lib","lib/llvm/lib"))]};const Z=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;const et="PYTORCH_RO\
CM_ARCH";function it(a){return Z.exec(a.toLowerCase())?.[0]}function ut(a,E){const f=/^(gfx\d+)-.*generic/.exec(a)?.[1];return f?E.slice(0,-2)===f:(0,M.GW)(a)===E}const dt={name:"amd",toolkitName:"ROC\
m",language:"HIP",deviceVariables:["ROCR_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{mask:"ROCR_VISIBLE_DEVICES",innerMasks:["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"]},findDevices:j,
rootVariables:["ROCM_HOME","ROCM_PATH"],pythonPackages:B,findToolkit:Y,exportToolkit:nt,openMpFolders:st,spellArch:it,archVariable:et,exportArchs(a,E,f){(0,M.hn)(a,E,f,{name:et,archs:f.archs,spell:it});
return Promise.resolve([...f.archs])},runsOn:ut,switches:a=>["WITH_ROCM",...(0,x.Jb)(a).rocm],moreArchEntries:["GPU_TARGETS"]}}),2317:(function(Q,G,u){u.d(G,{E5:function(){return $},GW:function(){return g},
I2:function(){return y},hn:function(){return H}});var x=u(968);var M=u(5324);var I=u(351);function g(_){return/^(?:[\d.]+|[^:]+)/.exec(_)?.[0]??_}function y(_){const D=p=>g(p).padStart(20)+p;return(0,
x.Am)(_).sort((p,r)=>D(p)<D(r)?-1:1)}function $(_,D){const p=(0,I.ry)(_??"",/[; ]/).map(D);return p.length>0&&p.every(r=>r!==void 0)?p:void 0}function H(_,D,p,{name:r,archs:i,spell:o}){const d=y(i);const l=d.
join(";");if(p.isRequested){if(l)D.set(r,l,"gpu-archs",l);return}D.setDetected(r,l,p.source);const P=_.variable(r)??"";const b=$(P,o)?.map(g);const w=d.filter(c=>b?.includes(g(o(c)??c))===false);if(w.
length===0)return;_.warn(`The job's ${r}=${(0,M.TL)(P)} is kept, but lacks ${(0,M.KE)(w)} for the GPUs here.`,"Unset it, or give gpu-archs.")}}),3708:(function(Q,G,u){u.d(G,{EH:function(){return y},HU:function(){
return i},jF:function(){return r}});var x=u(3342);var M=u(968);var I=u(6092);var g=u(8390);const y=128*1024-1;const $="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of\
 several lines goes between A<<END and END";const H="NODE_OPTIONS and names that start with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function _(o){if(!I.nN.test(o.name)){return new x.
HR(`it does not start with a variable name; ${$}`)}if((0,I.Bs)(o.name))return new x.HR(H);return o.value.includes("\0")?new x.HR("the value has a NUL character"):o}function D(o){const d=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.
exec(o);if(!d)return new x.HR(`it is not an edit; ${$}`);const[l,P="",b,w]=d;return _({name:P,operator:w,delimiter:b,value:o.slice(l.length)})}function p(o){return/^[A-Za-z\d+/]+==?$/.test(o)&&/[a-z]/.
test(o)&&/[A-Z\d]/.test(o)&&(o.length%4===0||o.length>16)}function r(o){const d=o.split(/\r?\n/);const l=[];for(let P=0;P<d.length;P++){const[b,w]=[d[P]?.trim()??"",P+1];const[,c,A]=/^([^=<]*)<< *(\S+)$/.
exec(b)??[];if(c!==void 0){do P++;while(P<d.length&&d[P]?.trim()!==A);const j=d.slice(w,P).join("\n");const S=new x.HR("it starts a value of several lines, but no later line has just the word that fol\
lows <<");l.push({line:w,edit:P<d.length?_({name:c,operator:"",delimiter:void 0,value:j}):S})}else if(l.length>0&&p(b)){l.push({line:w,edit:new x.HR(`it looks like the rest of the value above it; ${$}`)})}else if(b)
l.push({line:w,edit:D(b)})}return l}function i(o,d,l){const{operator:P,value:b,delimiter:w=l}=o;if(P==="")return b;if(P==="?")return d===void 0?b:void 0;const[c,A]=[(0,g.Mc)(d,w),(0,g.Mc)(b,w)];if(d===
void 0&&(P==="-"||A.length===0))return void 0;if(P==="^")return(0,M.Am)([...A,...c]).join(w);if(P==="+")return(0,M.Am)([...c,...A]).join(w);const j=new Set(A);return c.filter(S=>!j.has(S)).join(w)}}),
8390:(function(Q,G,u){u.d(G,{Mc:function(){return H},TP:function(){return y},hS:function(){return _},iC:function(){return D},q0:function(){return $}});var x=u(968);var M=u(6906);var I=u(6092);var g=u(
9628);const y="CMAKE_RIG_DETECTED";const $="variables";function H(p,r){return(0,x.Am)((p??"").split(r)).filter(Boolean)}function _(p){const r=new Map(Object.entries(p.variables).map(([o,d])=>[(0,I.Ew)(
p,o),d]));const{delimiter:i}=(0,M.wG)(p);for(const[o,d]of new URLSearchParams(r.get(y))){const l=(0,I.Ew)(p,o);if(l==="PATH"){r.set(l,H(r.get(l),i).filter(P=>P!==d).join(i))}else if(r.get(l)===d)r.delete(
l)}r.delete(y);return Object.fromEntries(r)}class D{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(r,i,o){this.machine=r;this.inherited=i;this.preserved=new Set(o.
map(d=>(0,I.Ew)(r,d)))}get(r){const i=(0,I.Ew)(this.machine,r);const o=this.preserved.has(i)||i==="PATH";return this.byName.get(i)?.value??(o?this.inherited[r]:void 0)??this.machine.variables[i]}isEdited(r){
return this.byName.get((0,I.Ew)(this.machine,r))?.source===$}set(r,i,o,d){const l=(0,I.Ew)(this.machine,r);if(this.preserved.has(l))return;this.byName.set(l,{name:r,value:i,source:o,shown:d});if(l!=="\
PATH")this.detected.delete(r)}setDetected(r,i,o){if(!i||this.get(r)||this.preserved.has((0,I.Ew)(this.machine,r)))return;this.set(r,i,o,i);this.detected.set(r,i)}prepend(r,i,o){const{delimiter:d}=(0,M.
wG)(this.machine);const l=H(this.get(r),d);const P=this.byName.get(r);const b=`${i}${d}${P?.shown??"\u2026"}`;this.set(r,(0,x.Am)([i,...l]).join(d),P?`${o}; ${P.source}`:o,b)}putOnPath(r,i){const{machine:o}=this;
if(!o.files.isFolder(r)||(0,g.mY)(o,r))return;const d=(0,M.wG)(o);const l=(w,c)=>o.files.isProgram(d.join(w,(0,M.kX)(o,c)));const P=H(this.get("PATH"),d.delimiter);const b=P.find(w=>l(w,i))===r||l(r,"\
python3");if(P.includes(r)&&b)return;this.prepend("PATH",r,`the toolkit's ${i}`);if(!P.includes(r)&&!this.preserved.has("PATH")){this.detected.append("PATH",r)}}list(){const r=new URLSearchParams(this.
detected);for(const[d,l]of new URLSearchParams(this.inherited[y])){if(d==="PATH"?!r.has(d,l):!this.byName.has((0,I.Ew)(this.machine,d))){r.append(d,l)}}const i=r.size>0||this.inherited[y]!==void 0;const o={
name:y,value:r.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...i?[o]:[]]}outdated(){return Object.keys(this.inherited).filter(r=>r!==y&&this.get(r)===void 0)}}}),2801:(function(Q,G,u){
u.d(G,{Rh:function(){return r},jD:function(){return H},rI:function(){return p}});var x=u(3342);var M=u(5324);var I=u(4903);var g=u(351);var y=u(4813);const $=(i,o)=>(0,I.uK)(g.zM,false,i,{variable:o});
const H={groups:{compile:{options:{opt_level:(0,I.uK)((0,g.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:$("Compile kernels but do not run them, which needs no GPU.","COMPILE_O\
NLY"),arch:(0,I.uK)(g.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,I.uK)(g.Yj,"rocm","The compiler backend."),llvm_dir:(0,I.uK)(g.Yj,
"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:$("Write the assembly to a file."),dump_ir:$("Write the IR to a file.","FLYDSL_DUMP_IR"),dump_dir:(0,I.uK)(g.Yj,"~/.flydsl/\
debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:$("Show how rewriting changes the syntax tree."),log_level:(0,I.uK)((0,g.Yq)(["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least se\
vere message to log."),log_to_file:(0,I.uK)(g.Yj,"","A file to log to."),log_to_console:$("Log to the console."),print_origin_ir:$("Show the IR before the first pass."),print_after_all:$("Show the IR \
after every MLIR pass."),enable_debug_info:$("Put debug information into compiled code."),enable_verifier:(0,I.uK)(g.zM,true,"Run the IR verifier."),show_stacktrace:$("Show the full stack trace of an \
error."),max_loc_depth:(0,I.uK)((0,g.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,I.uK)(g.Yj,"rocm","The device runtime. It has to match the backend."),cache_dir:(0,
I.uK)(g.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,I.uK)(g.zM,true,"Keep compiled kernels."),run_only:$("Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,
I.uK)(g.Yj,"","Where tuned configurations are kept.")}}}};const _=/^(?:gfx[\da-f]+\S*)?$/;function D({type:i,variable:o},d){if(o==="ARCH")return _.test(d)?void 0:"takes it for the GPU architecture";const l=i.
parse(d);if(i===g.zM){const b=/^(?:1|true|yes|on)$/i.test(d);return d===""||l===b?void 0:"reads it as false"}const P=l instanceof x.HR||typeof l==="string"&&l!==d;return P?`rejects it (it takes ${i.label}\
)`:void 0}function p(i,o){if(i.toLowerCase()!=="auto")return i;const d=o.filter(P=>y.T.spellArch(P));const[l]=d;if(l&&d.length===1)return l;return new x.HR(`auto needs exactly one AMD architecture, bu\
t there ${l?`are ${(0,M.KE)(d)}`:"is none"}`)}function r(i,o){const[d,l]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(P=>o.get(P)??"rocm");if(d?.toLowerCase()!==l?.toLowerCase()){i.fail("flyds\
l.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const P of(0,I.Bq)({groups:{flydsl:H}})){const b=i.machine.variables[P.variable];
const w=b!==void 0&&b===o.get(P.variable)?D(P,b):void 0;if(w){i.warn(`The job has ${P.variable}=${(0,M.TL)(b??"")}, and FlyDSL ${w}.`,`Set the option ${P.path}.`)}}}}),9628:(function(Q,G,u){u.d(G,{Bz:function(){
return _},EA:function(){return H},Zy:function(){return y},ll:function(){return $},mY:function(){return g}});var x=u(5324);var M=u(6906);const I=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;
function g({files:D},p){return I.test(p)||I.test(D.realPath(p))}function y(D,p){const[r=[],i=[]]=[D,p].map(d=>(d.match(/\d+/g)??[]).map(Number));const o=r.findIndex((d,l)=>d!==i[l]);return o<0?r.length-
i.length:(r[o]??0)-(i[o]??-1)}function $(D,p,r){return D.files.list(p).filter(i=>r.test(i)).sort((i,o)=>y(o,i)).map(i=>(0,M.wG)(D).join(p,i))}function H(D,p){const r=(0,M.wG)(D.machine);return p.flatMap(
i=>{const o=D.variable(i);if(o===void 0)return[];if(r.isAbsolute(o)&&D.machine.files.isFolder(o)){return{root:r.resolve(o),source:i}}const d=o.includes(r.delimiter)?"It names one folder, and is not a \
list.":"Correct it, or unset it.";D.fail(`${i}=${(0,x.TL)(o)} is not the full path of a folder that exists.`,d);return[]})}function _(D,[p,...r]){const{files:i}=D.machine;const o=p&&r.find(({root:d})=>i.
realPath(d)!==i.realPath(p.root));if(!o)return;D.warn(`${p.source} and ${o.source} name different toolkits, ${p.root} and ${o.root}. The first is used for what the job leaves unset.`,"Set only one of \
them.")}}),5512:(function(Q,G,u){u.d(G,{BX:function(){return I},P$:function(){return M},hR:function(){return x}});function x(g,y){const $=g.filter(({uuid:H})=>H?.toLowerCase().startsWith(y.toLowerCase()));
return $.length===1?$[0]:void 0}function M(g,y){const $=[];for(const H of g.split(",")){const _=y(H);if(_===void 0)break;$.push(_)}return $}function I(g){return/^(?:|-1|none|void|NoDevFiles)$/i.test(g.
trim())}}),3507:(function(Q,G,u){u.d(G,{V:function(){return $},r:function(){return g}});var x=u(968);var M=u(6906);const I=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function g(H){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(H)}function y(H,_){return H.match(new RegExp(`(?<=^cmake-rig ${_} ).+`,"gm"))??[]}class ${inspection;program;packages;answer=(0,
x.RZ)(async()=>{if(this.program===void 0)return"";const _=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(_.stdout)){this.inspection.probeFailed(this.program,_)}return _.stdout});constructor(_,D,p){
this.inspection=_;this.program=D;this.packages=p}async foldersOf(..._){const D=await this.answer();return _.flatMap(p=>y(D,p))}async torch(){const{machine:_}=this.inspection;const D=(0,M.wG)(_);const p=(await this.
foldersOf("torch")).find(i=>_.files.isFolder(D.join(i,"lib")));if(!p)return void 0;const r=_.files.read(D.join(p,"version.py"))??"";return{libraries:D.join(p,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(r)?.[1]}}async anyTorchFolder(){const{machine:_}=this.inspection;const D=this.program===void 0?(0,M.K7)(_,"python3")??(0,M.K7)(_,"python"):void 0;return y(D?(await this.ask(D)).stdout:await this.
answer(),"torch")[0]}ask(_){const{machine:D}=this.inspection;const p=(0,M.wG)(D);const r=this.inspection.variable("PYTHONPATH")?.split(p.delimiter).filter(o=>p.isAbsolute(o));const i={...D.variables,PYTHONPATH:r?.
join(p.delimiter),PYTHONIOENCODING:"utf-8"};return D.probe(_,["-c",I,"torch",...this.packages],i)}}}),395:(function(Q,G,u){u.d(G,{i:function(){return P},r:function(){return l}});var x=u(2869);var M=u(
3342);var I=u(5324);var g=u(6906);var y=u(3708);var $=u(3507);var H=u(6092);var _=u(4903);var D=u(2801);;const p=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function r({config:b,configFile:w}){const c=[{flydsl:D.jD},b["option-groups"]].flatMap(S=>(0,_.Bq)({groups:S}));const A=new Set;const j=c.flatMap(({path:S,variable:B})=>{const N=[S,B].find(z=>A.has(z));
A.add(S).add(B);const K=(0,H.Bs)(B)||p.test(B);const X=N?`${N} is declared twice`:K?`${B} controls other programs, so it cannot be an option`:"";return X?(0,x.z3)("bad-config",`option-groups: ${S}: ${X}\
.`,{file:w}):[]});return{options:c,problems:j}}function i(b,w){const c=(N,K="options",X)=>(0,x.z3)("bad-usage",N.about(K),{hint:X});const A=b.indexOf("=");if(A<0)return c(new M.HR(`${(0,I.TL)(b)} is n\
ot name=value`));const j=b.slice(0,A).trim();const S=w.find(({path:N,variable:K})=>j===N||j===K);if(!S){const N=(0,I.kp)(j,w.flatMap(({path:K,variable:X})=>[K,X]));return c(new M.HR(`there is no optio\
n ${(0,I.TL)(j)}`,N),"options","`cmake-rig options` lists them.")}const B=S.type.parse(b.slice(A+1).trim());return B instanceof M.HR?c(B,`options: ${S.path}`):{option:S,value:S.type.format(B)}}function o(b,w){
const c=b.map(A=>i(A,w));return{settings:c.filter(A=>"option"in A),problems:c.filter(A=>"severity"in A)}}var d=u(6495);;function l(b){const w=b.map(A=>d.c.find(j=>j.spellArch(A)));const[c]=w;if(!c||w.
includes(void 0)){const A=(0,I.TL)(b[w.indexOf(void 0)]??"");return new M.HR(`${A} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)}return w.every(A=>A===c)?c:new M.HR("it mixes the a\
rchitectures of two vendors")}function P(b,w){const{settings:c,command:[A=""]=[]}=w;const j=r(w);const S=o(c.options,j.options);const B=[...j.problems,...S.problems];const N=(Z,et)=>{if(!(et instanceof
M.HR))return et;B.push((0,x.z3)("bad-usage",et.about(Z)));return void 0};const K=(0,y.jF)(c.variables).flatMap(({line:Z,edit:et})=>N(`variables, line ${Z}`,et)??[]);const X=c["gpu-archs"].map(Z=>Z.toLowerCase());
const z=X.length>0?N("gpu-archs",l(X)):void 0;const J=c["gpu-vendor"];if(z&&J!=="auto"&&J!==z.name){N("gpu-archs",new M.HR(`they are ${z.name}'s, but gpu-vendor is ${J}`))}const tt=(0,$.r)(A)?(0,g.Kp)(
b,A):void 0;const Y=c.python;const nt=Y&&N("python",(0,g.Kp)(b,Y)??new M.HR(`there is no program ${(0,I.TL)(Y)}`));if(!Y&&!tt&&c["library-path"].includes("torch")){N("library-path",new M.HR("torch nee\
ds the python input, to know whose torch is meant"))}if(B.length>0)return B;const st=tt??nt;return{...w,vendors:z?[z]:d.c.filter(({name:Z})=>J==="auto"||J===Z),archs:z&&X,python:st,runsPython:!!tt,options:S.
settings,edits:K}}}),3807:(function(Q,G,u){u.d(G,{d:function(){return x}});function x(M){return M.flatMap(({arch:I})=>I??[])}}),6495:(function(Q,G,u){u.d(G,{c:function(){return bt}});var x=u(682);var M=u(
4813);var I=u(3515);;const g=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const y=new Map([["a",{arch:90,version:"12.0"}],["f",{arch:100,version:"12.9"}]]);const $=[32,53,62,72,
87,88,101,110];const H=new Map([[101,110],[110,101]]);function _(t){const[,s="",e="",n="",v=""]=g.exec(t.toLowerCase())??[];const h=Number(s+e);if(h<(y.get(n)?.arch??30))return void 0;return{number:h,
variant:n,code:v==="+ptx"?"":v,hasPtx:v!==""&&v!=="-real"}}function D({number:t,variant:s,code:e}){return`${t}${s}${e}`}function p(t){const s=_(t);return s&&D(s)}function r({number:t,variant:s,hasPtx:e}){
return`${Math.floor(t/10)}.${t%10}${s==="a"?"a":""}${e?"+PTX":""}`}const i=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,
11,13]];function o(t){if(!(Number.parseFloat(t)<11.1))return void 0;const s=Number.parseInt(t,10);return i.filter(([,e,n])=>e<=s&&s<=n).map(([e])=>e)}function d(t,s){const e=[s.number,H.get(s.number)].
find(n=>n&&t.includes(n));return e?{...s,number:e}:void 0}function l(t,s){const e=Math.max(...t.filter(n=>n<s.number&&!$.includes(n)));return e>0?{number:e,variant:"",code:"",hasPtx:true}:void 0}function P(t,s){
const[e,n]=[_(t),Number(s)];if(!e||d([n],e))return true;if(e.number>n||e.variant==="a")return false;const v=e.variant==="f"||e.code==="-real";return!v||Math.floor(e.number/10)===Math.floor(n/10)}var b=u(
968);var w=u(5324);var c=u(6906);var A=u(5512);var j=u(3807);;const S=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const B=new Map([["36","87"],["38","110"]]);
function N({machine:{files:t}}){const s=t.read("/etc/nv_tegra_release");const e=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];const n=s!==void 0||t.exists("/dev/nvhost-ctrl\
-gpu");if(!n)return[];const v=S.get(e??"")??B.get(/^# R(\d+)/.exec(s??"")?.[1]??"");const h=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"0",name:h,arch:v,
uuid:void 0,instances:[]}]};function K(t){return!/^\s*(?:GPU|MIG)-/.test(t)}function X(t,s,e){const n=K(t);const v=(0,A.P$)(t,h=>{if(!n)return K(h)?void 0:e(h.trim());return s[Number.parseInt(h,10)]});
return new Set(v).size===v.length?v:[]};const z=["index","uuid","compute_cap","driver_version","memory.total","name"];const J="it needs a reset";const tt=[["pstate",/is lost|Unknown Error/i,"the drive\
r cannot reach it"],["pstate",/requires reset/i,J],["gpu_recovery_action",/reset|reboot/i,J],["reset_status.reset_required",/^Yes$/i,J],["fabric.state",/^In Progress$/i,"the fabric manager has not fin\
ished setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const Y=["index",...new Set(tt.map(([t])=>t)),"mig.mode.current"];const nt={badArgument:2,noDevices:6};const st=/^Unable to determine the device handle for .*/gim;
async function Z(t,s,e){const n=await t.ask(s,`--query-gpu=${e.join(",")}`,"--format=csv,noheader,nounits");const v=/Field "(.+?)" is not a valid field/.exec(n.stdout+n.stderr)?.[1]??"";if(n.status===
nt.badArgument&&e.includes(v)){return Z(t,s,e.filter(L=>L!==v))}const h=n.stdout.split("\n").flatMap(L=>{const T=L.split(",").map(C=>C.trim());if(T.length<e.length||!/^\d{1,4}$/.test(T[0]??""))return[];
return new Map(e.map((C,V)=>[C,T.slice(V,C==="name"?void 0:V+1).join(", ")]))});return{rows:h,answer:n}}function et(t){return new Map(t.split(/^(?=\S)/m).map(s=>[/^GPU (\d+):/.exec(s)?.[1]??"",[...s.matchAll(
/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].map(([,e="",n=""])=>({profile:e,uuid:n}))]))}function it(t,s,e){const n=(C,V)=>V.exec(t.get(C)??s?.get(C)??"")?.[0];const v=[...t.values()].some(C=>/GPU is lost/i.
test(C));const h=n("memory.total",/^\d+/);const L={id:t.get("index")??"",name:t.get("name")??"",arch:n("compute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:v?"the driver cannot reach it":tt.find(([
C,V])=>n(C,V))?.[2],isExclusive:n("compute_mode",/^Exclusive/i)!==void 0};const T=e.length===0&&n("mig.mode.current",/^Enabled$/i);return{...L,obstacle:L.obstacle??(T?"it is in MIG mode and has no ins\
tance":void 0),uuid:n("uuid",/^GPU-[\w-]+$/),memoryMiB:h?Number(h):void 0,driver:n("driver_version",/^\d+(?:\.\d+)+$/),instances:e.map(({profile:C,uuid:V})=>({...L,name:`${L.name} MIG ${C}`,uuid:V,id:V,
isSolitary:true}))}}function ut(t,s){const e=Math.max(t.length+s.length,...t.map(({id:v})=>Number(v)+1));const n=s.toReversed();return Array.from({length:e},(v,h)=>{const L=String(h);const T=()=>({id:L,
name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${n.pop()?.trim()??"it is not listed"})`});return t.find(C=>C.id===L)??T()})}async function dt(t,s){const[
{rows:e,answer:n},v,h]=await Promise.all([Z(t,s,z),Z(t,s,Y),t.ask(s,"-L")]);const L=et(h.stdout);const T=e.map(k=>{const q=k.get("index")??"";return it(k,v.rows.find(ft=>ft.get("index")===q),L.get(q)??
[])});const C=`${n.stdout}
${n.stderr}`.match(st)??[];const V=C.length===0&&(n.status===nt.noDevices||n.status===0&&/^(?:No devices.*)?$/.test(n.stdout.trim()));if(T.length===0){if(!V)t.driverFailed(t.describeFailure("nvidia-sm\
i",n));return[]}if(n.status!==0&&C.length===0){t.probeFailed("nvidia-smi",{...n,stdout:n.stdout.replace(/^\d+,.*\n?/gm,"")})}return C.length>0?ut(T,C):T};const a="/usr/lib/wsl/lib/nvidia-smi";function E(t,s){
if(s===void 0){return t.flatMap(h=>h.instances.length>0?h.instances:h)}const e=h=>h.instances[0]??h;const n=t.flatMap(h=>h.instances);const v=(0,b.x)(h=>{const L=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(h)?.[1];
const T=(0,A.hR)(t,L??h);return(0,A.hR)(n,h)??(T&&(L?{...e(T),uuid:h}:e(T)))});return X(s,t.map(e),v)}function f(t,s,e){const n=`CUDA_VISIBLE_DEVICES hides all ${(0,w.hS)(e,"NVIDIA GPU")}.`;if((0,A.BX)(
s))t.note(n);else{t.warn(n,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function m(t){const{machine:s}=t;const e=(0,c.K7)(s,"nvidia-smi")??[a].find(k=>s.
files.isProgram(k));const n=e?await dt(t,e):N(t);if(n.length===0)return void 0;const v={source:e?"nvidia-smi":"Jetson",driver:n.find(({driver:k})=>k)?.driver};const h=s.variables.CUDA_VISIBLE_DEVICES;
const L=E(n,h);if(h!==void 0&&L.length===0)f(t,h,n.length);const T=s.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,b.Am)(n.map(({name:k,arch:q})=>`${k} ${q??""}`)).length>1;const C=(0,b.Am)((0,j.d)(n));
if(h!==void 0&&K(h)&&T&&L.length>0&&L.length<n.length){const k=h.split(",").map(ot=>ot.trim());const q=C.length>1;if(q){t.warn(`The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any of \
them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const ft=L.map((ot,Ot)=>({...ot,id:k[Ot]??ot.id,arch:q?void 0:ot.arch}));return{...v,visible:ft,
archs:C}}const V=T||!K(h??"")||n.some(({obstacle:k,instances:q})=>k??q.length>0);return{...v,visible:L.map(k=>({...k,id:(V?k.uuid:void 0)??k.id})),archs:(0,j.d)(L)}}var R=u(2317);var O=u(9628);;const U=new Map(
[[11,450],[12,525],[13,580]]);function F({machine:t},s,{root:e,source:n,compiler:v}){for(const h of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){s.setDetected(h,e,n)}s.setDetected("CUDACXX",v,n);if(v)
s.putOnPath((0,c.wG)(t).dirname(v),"nvcc")}function W(t,s,e){if(!e?.archs)return s;const{archs:n,version:v,root:h}=e;const L=`CUDA ${v??h} cannot compile for architecture ${s.number}${s.variant}`;const T=d(
n,s);const C=y.get(s.variant)?.version;if(T&&C&&v&&(0,O.Zy)(v,C)<0){t.warn(`${L}, so ${T.number} stands in for it.`,`That suffix needs CUDA ${C} or later.`);return{...T,variant:""}}if(T)return T;const V=l(
n,s);if(!V)t.warn(`${L}, so it is left out.`,"That GPU needs an older toolkit.");else{const k="The driver then compiles kernels at start-up. A newer toolkit avoids that.";t.warn(`${L}, so ${V.number} \
with PTX stands in for it.`,k)}return V}async function rt({machine:t},s,{python:e,toolkit:n}){const v=await e.anyTorchFolder();const h=v&&t.files.read((0,c.wG)(t).join(v,"utils","cpp_extension.py"));const L=/supported_arches\s*=\s*\[([^\]]*)\]/.
exec(h??"")?.[1]?.match(/\d+\.\d\w?/g);const T=(L??[]).flatMap(k=>_(k)??[]);const C=T.map(({number:k})=>k).filter(k=>n?.archs?.includes(k)??true);const V=s.flatMap(k=>{if(T.length===0||T.some(q=>q.number===
k.number&&q.variant===k.variant)){return k}return C.includes(k.number)?{...k,variant:""}:l(C,k)??[]}).map(r);return V.filter(k=>!V.includes(`${k}+PTX`))}function at(t,{driver:s,toolkit:e}){const n=e?.
version??"";const v=U.get(Number.parseInt(n,10))??0;if(!s||Number.parseInt(s,10)>=v)return;t.warn(`CUDA ${n} needs driver ${v} or later, but the driver is ${s}.`,"Its programs run only with a forward-\
compatibility package.")}async function lt(t,s,e){const n=e.archs.flatMap(h=>_(h)??[]).flatMap(h=>W(t,h,e.toolkit)??[]);if(e.isRequested&&n.length===0){t.fail("gpu-archs: the toolkit can compile for n\
one of them.")}const v={CUDAARCHS:n.map(D),TORCH_CUDA_ARCH_LIST:await rt(t,n,e)};for(const[h,L]of Object.entries(v)){(0,R.hn)(t,s,e,{name:h,archs:L,spell:p})}at(t,e);return v.CUDAARCHS};const vt="/usr\
/lib/nvidia-cuda-toolkit";function ht({machine:t},s){const e=(0,c.wG)(t);const n=t.files.realPath(s);const v=e.dirname(n)===t.files.realPath(e.dirname(s));return v||e.basename(n)!==e.basename(s)?s:n}function ct(t,s){
const{machine:e}=t;const n=(0,c.wG)(e).join(s,"bin",(0,c.kX)(e,"nvcc"));return e.files.isProgram(n)?ht(t,n):void 0}async function mt(t,s){const e=(0,c.wG)(t.machine);const n=ht(t,s);const{stdout:v,stderr:h}=await t.
ask(n,"-v","__cmake_rig__");const L=/^#\$ TOP=(.+?)\r?$/m.exec(`${v}
${h}`)?.[1];const T=L&&e.resolve(L).replace(/[/\\]targets[/\\][^/\\]+$/,"");const C=T&&!T.startsWith(vt)&&ct(t,T);return C?T:e.resolve(n,"..","..")}async function gt(t){const s=(0,O.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const e=t.variable("CUDACXX");if(e){const n=(0,c.Kp)(t.machine,e)??(0,c.Kp)(t.machine,e.split(" -",1).join(""));if(!n){t.fail(`CUDACXX=${(0,w.TL)(e)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(n)){s.push({root:await mt(t,n),source:"CUDACXX"})}}(0,O.Bz)(t,s);return[...s,...(0,O.EA)(t,["CUDA_PATH"])][0]}async function pt(t,s){const{machine:e}=t;
const n=(0,c.wG)(e);const v=(0,c.K7)(e,"nvcc");if(v)return{root:await mt(t,v),source:"nvcc on PATH"};const h=t.variable("CONDA_PREFIX");const L=t.variable("PROGRAMFILES")??"C:\\Program Files";const T=e.
platform==="win32"?(0,O.ll)(e,n.join(L,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,O.ll)(e,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(h?[h,n.join(h,"Library")]:[]).map(
C=>({root:C,source:"CONDA_PREFIX"})),...(await s.foldersOf("nvidia")).flatMap(C=>(0,O.ll)(e,C,/^cu\d+$/)).map(C=>({root:C,source:"pip"})),...T.map(C=>({root:C,source:"its usual folder"}))].find(({root:C})=>ct(
t,C))}function Et({machine:t},s){const e=n=>t.files.read((0,c.wG)(t).join(s,n))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(e("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(e(
"version.txt"))?.[1]}async function _t(t,s){const[e,n]=await Promise.all([t.ask(s,"--version"),t.ask(s,"--list-gpu-arch")]);const v=/\bV(\d+\.\d+[\d.]*)/.exec(e.stdout)?.[1];if(!v)t.probeFailed(s,e);const h=n.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:v,archs:h??o(v??"")}}function At({machine:t},s){const{files:e}=t;const n=(0,c.wG)(t);const v=[s,...(0,O.ll)(t,n.join(s,"targets"),/-linux$/)];
const h=(T,C)=>T.flatMap(V=>C.map(k=>n.join(V,k)));const L=t.platform==="win32"?h([s],["bin/x64","bin"]):[...h([s],["lib64"]),...h(v.toReversed(),["lib"])];return{include:h(v,["include"]).find(T=>e.isFile(
n.join(T,"cuda_runtime.h"))),libraries:L.find(T=>e.list(T).some(C=>/^(?:libcudart\.so|cudart64_)/.test(C)))}}function It({machine:t},s){const[,e,n=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(s)??[];return[`${e??
""}/math_libs${n}/lib64`].filter(v=>e&&t.files.isFolder(v))}async function Dt(t,s){let e=await gt(t)??await pt(t,s);if(e&&!ct(t,e.root)&&(0,c.K7)(t.machine,"nvcc")){t.warn(`${e.source} names ${e.root}\
, which has no nvcc. The one on PATH is used for what the job leaves unset.`);e=await pt(t,s)}if(!e)return void 0;const n=ct(t,e.root);const v=n?await _t(t,n):void 0;const h=v?.version??Et(t,e.root);return{
...e,compiler:n,version:h,archs:v?.archs,...At(t,e.root),moreLibraries:It(t,e.root)}};const Pt={name:"nvidia",toolkitName:"CUDA",language:"CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_OR\
DER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:m,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:["nvidia"],findToolkit:Dt,exportToolkit:F,openMpFolders:()=>[],
spellArch:p,archVariable:"CUDAARCHS",exportArchs:lt,runsOn:P,switches:t=>["WITH_GPU",...(0,I.Jb)(t).cuda],moreArchEntries:[]};;const Rt={nvidia:Pt,amd:M.T};const bt=x.M.map(t=>Rt[t])}),3059:(function(Q,G,u){
u.d(G,{M1:function(){return $},gR:function(){return y},i0:function(){return r},i8:function(){return p},mK:function(){return g},ni:function(){return D}});var x=u(1421);var M=u.n(x);var I=u(1650);const g=process.
platform!=="win32";const y=["SIGINT","SIGTERM","SIGHUP"];function $(i){return{status:void 0,stdout:"",stderr:i}}function H({code:i,message:o}){const d=i??o;return{...$(`it cannot be started (${d})`),startError:d}}
function _(i){return new Promise(o=>{i.on("error",d=>{o(H(d))});i.on("close",(d,l)=>{if(l)o({...$(`it died of ${l}`),signal:l});else o({status:d??1,stdout:"",stderr:""})})})}function D(i,o,d){try{const l=(0,
x.spawn)(i,o,d);return{child:l,finished:_(l)}}catch(l){if(!(0,I.Or)(l))throw l;return{finished:Promise.resolve(H(l))}}}function p({pid:i},o){return i!==void 0&&((0,I.CD)(()=>process.kill(g?-i:i,o))??false)}
function r(i){p(i,"SIGKILL");i.stdout?.destroy();i.stderr?.destroy()}}),6906:(function(Q,G,u){u.d(G,{Kp:function(){return w},wG:function(){return l},kX:function(){return P},g8:function(){return d},K7:function(){
return b}});var x=u(6760);var M=u.n(x);var I=u(1650);var g=u(3059);;const y=20;const $=4e6;function H(c){(0,g.i0)(c);c.unref()}const _=new Set;function D(c){for(const A of _){H(A);i(A)}process.kill(process.
pid,c)}function p(...c){if(_.size===0)for(const j of g.gR)process.on(j,D);const A=(0,g.ni)(...c);if(A.child)_.add(A.child);else r();return A}function r(){if(_.size===0)for(const c of g.gR)process.off(
c,D)}function i(c){_.delete(c);r()}function o(c,A,{cwd:j,variables:S,seconds:B=y}){const{child:N,finished:K}=p(c,A,{cwd:j,env:S,stdio:["ignore","pipe","pipe"],detached:g.mK});if(!N)return K;return new Promise(
X=>{const z={stdout:"",stderr:""};const J=Y=>{clearTimeout(tt);if(_.has(N))H(N);i(N);X(Y)};const tt=setTimeout(J,B*1e3,(0,g.M1)(`it did not answer within ${B} seconds`));for(const Y of["stdout","stder\
r"]){N[Y]?.setEncoding("utf8").on("data",nt=>{z[Y]+=nt;if(z[Y].length>$)J((0,g.M1)("it does not stop printing"))})}void K.then(Y=>{J(Y.status===void 0?Y:{...Y,...z})})})};function d(c){return{platform:process.
platform,cwd:c,variables:process.env,files:I.aq,probe:(A,j,S)=>o(A,j,{cwd:c,variables:S})}}function l({platform:c}){return c==="win32"?M().win32:M().posix}function P({platform:c},A){return c==="win32"&&
!/\.exe$/i.test(A)?`${A}.exe`:A}function b(c,A){const j=l(c);return(c.variables.PATH??c.variables.Path??"").split(j.delimiter).filter(S=>j.isAbsolute(S)).map(S=>j.join(S,P(c,A))).find(S=>c.files.isProgram(
S))}function w(c,A){const j=l(c);if(j.basename(A)===A)return b(c,A);const S=j.resolve(c.cwd,A);return[S,P(c,S)].find(B=>c.files.isProgram(B))}})};;
