"use strict";exports.id=158;exports.ids=[158];exports.modules={4813:(function(U,S,a){a.d(S,{T:function(){return tt}});var M=a(3515);var O=a(2317);var _=a(5324);var h=a(6906);var v=a(5512);var P=a(3807);;function D(t,e){
const n=new Set;return(0,v.P$)(t,i=>{const u=i.trim();const I=/^\d+$/.test(u)?e[Number(u)]:/^GPU-./i.test(u)?(0,v.hR)(e,u):void 0;if(!I||n.has(I))return void 0;n.add(I);return I})}function C(t,e){const n=i=>i.
startsWith("GPU-")?(0,v.hR)(e,i):/^(?:0|[1-9]\d*)$/.test(i)?e[Number(i)]:void 0;return[...new Set((0,v.P$)(t,n))]};const l=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/n\
odes"];const p="HSA_OVERRIDE_GFX_VERSION";function f({arch:t=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(t)}function r(t,e,n){return`gfx${t}${e.toString(16)}${n.toString(16)}`}function c(t){
const[e,n=0,i=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(t??"")?.slice(1).map(Number)??[];return e===void 0?void 0:r(e,n,i)}function d({machine:{files:t}},e){const n=t.read(`${e}/properties`);const i=T=>new RegExp(
`^${T} (\\d+)$`,"m").exec(n??"")?.[1]??"0";const u=Number(i("gfx_target_version"));if(u===0||i("simd_count")==="0"){return{gpu:void 0,canOpen:n!==void 0}}const I=r(Math.floor(u/1e4),Math.floor(u/100)%
100,u%100);const m=BigInt(i("unique_id"));const $=T=>Number(t.read(`/sys/class/drm/renderD${i("drm_render_minor")}/device/mem_info_vram_${T}`));return{gpu:{usedMemory:$("used")/$("total")||void 0,name:`\
AMD ${I}`,arch:I,uuid:m===0n?void 0:`GPU-${m.toString(16).padStart(16,"0")}`},canOpen:t.canOpen("/dev/kfd")&&t.canOpen(`/dev/dri/renderD${i("drm_render_minor")}`)}}function o(t,e){const n=`The kernel \
lists ${(0,_.hS)(e.length,"AMD GPU")}, but this user can open none.`;const i="It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.";const u=t.machine.files.exists("/dev/kfd")&&!e.
every(f);if(u)t.driverFailed(`${n} ${i}`);else t.warn(n,i)}function s(t){const{files:e}=t.machine;const n=l.find(m=>e.isFolder(m));if(!n)return void 0;const i=e.list(n).filter(m=>/^\d+$/.test(m)).sort(
(m,$)=>Number(m)-Number($)).map(m=>d(t,`${n}/${m}`));const u=i.flatMap(({gpu:m})=>m??[]);if(u.length===0)return void 0;const I=i.filter(({canOpen:m})=>m).flatMap(({gpu:m},$)=>{const T=t.variable(`${p}\
_${$}`)??t.variable(p);return m?{...m,arch:c(T)??m.arch}:[]});if(I.length===0)o(t,u);return I}function E(t,e){for(const[n,i=""]of Object.entries(t.machine.variables)){if(!n.startsWith(p))continue;const u=c(
i);const I=e.find(m=>m.arch===u);if(!u){t.warn(`${n}=${(0,_.TL)(i)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else if(I){t.warn(`${n}=${i} makes ROCm treat ${I.name} as ${u}, so t\
hat is what is built for.`)}}};const g="/sys/bus/pci/devices";function R(t){return t.split(/^Agent \d+/m).flatMap(e=>{const n=I=>new RegExp(`^ *${I}: +(\\S.*)$`,"m").exec(e)?.[1]?.trim();const i=/^gfx[\da-f]+$/.
exec(n("Name")??"")?.[0];const u=/^GPU-[\da-f]+$/.exec(n("Uuid")??"")?.[0];return i&&i!=="gfx000"?{name:n("Marketing Name")??`AMD ${i}`,arch:i,uuid:u}:[]})}function L({files:t}){const e=(n,i)=>t.read(
`${g}/${n}/${i}`)??"";return t.list(g).some(n=>e(n,"vendor").startsWith("0x1002")&&/^0x(?:0380|1200)/.test(e(n,"class")))}async function y(t){const{machine:e}=t;const n=[t.variable("ROCM_HOME"),t.variable(
"ROCM_PATH"),"/opt/rocm"];const i=(0,h.K7)(e,"rocminfo")??n.flatMap(m=>m?(0,h.wG)(e).join(m,"bin/rocminfo"):[]).find(m=>e.files.isProgram(m));if(!i)return[];const u=await e.probe(i,[],{...e.variables,
ROCR_VISIBLE_DEVICES:void 0});if(u.status===0&&/^Agent \d/m.test(u.stdout))return R(u.stdout);const I=u.stdout.includes("ROCk module is NOT loaded")&&!L(e);if(!I)t.driverFailed(t.describeFailure("rocm\
info",u));return[]}function b(t){const e=t.variable("ROCR_VISIBLE_DEVICES")??"";if(!t.variable("SLURM_JOB_ID","SLURM_JOBID")||(0,v.BX)(e))return{};const n=[...e.split(",").keys()].join();const i=["HIP\
_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"].filter(u=>t.variable(u)===e&&e!==n);return Object.fromEntries(i.map(u=>[u,n]))}function A(t,e,n){const i=e.HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":
"HIP_VISIBLE_DEVICES";const[u,I]=[e.ROCR_VISIBLE_DEVICES,e[i]];const m=u===void 0?[...n]:D(u,n);const $=I===void 0?m:C(I,m);if($.length===0){const[T,K=""]=m.length===0?["ROCR_VISIBLE_DEVICES",u]:[i,I];
const j=`${T} hides all ${(0,_.hS)(n.length,"AMD GPU")}.`;const nt=`${i} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so set only one of them.`;if((0,v.BX)(K))t.note(j);else t.warn(j,u!==void 0&&
m.length>0?nt:void 0)}return $}async function k(t,e){const n=s(t);const i=n??await y(t);if(i.length===0)return void 0;if(i.every(f)&&!await e()){const K=`The processor's graphics (${(0,P.d)(i).join(",\
 ")}) are not used, as ROCm was not found.`;t.warn(K,"Set gpu-vendor to amd to use them, or to none.");return void 0}E(t,i);const u=b(t);const I=A(t,{...t.machine.variables,...u},i.map((K,j)=>({...K,index:j,
id:String(j)})));const m=!I.every(f);const $="it is the processor's graphics, and there is a card beside it";const T=I.map(K=>m&&f(K)?{...K,obstacle:$}:K);return{visible:T,archs:(0,P.d)(T.filter(K=>!K.
obstacle)),source:n?"KFD topology":"rocminfo",masks:u}}var w=a(9628);;const B=["_rocm_sdk_devel","_rocm_sdk_core"];const x="pip";function G({machine:t}){return["ROCM_HOME","ROCM_PATH",...t.platform===
"win32"?["HIP_PATH"]:[]]}function V({machine:t},e){const n=i=>t.files.read((0,h.wG)(t).join(e,".info",i));return/^\d+(?:\.\d+)+/.exec(n("version-rocm")??n("version")??"")?.[0]}function F({machine:t},e){
const n=(0,h.wG)(t);const i=n.resolve(t.files.realPath(e),"..","..");if(!t.files.read(e)?.includes("rocm_sdk")){return{root:i.replace(/[/\\]hip$/,""),source:"hipcc on PATH"}}const u=[...(0,w.ll)(t,n.join(
i,"lib"),/^python\d/),n.join(i,"Lib")];const I=B.flatMap(m=>u.flatMap($=>["site-packages","dist-packages"].map(T=>n.join($,T,m)))).find(m=>t.files.isFolder(m));return I?{root:I,source:x}:void 0}function Y(t){
const{machine:e}=t;const n=(0,h.wG)(e);const i=t.variable("PROGRAMFILES")??"C:\\Program Files";const u=e.platform==="win32"?(0,w.ll)(e,n.join(i,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...(0,
w.ll)(e,"/opt/rocm",/^core-\d/),...(0,w.ll)(e,"/opt",/^rocm-\d/)];const I=$=>e.files.list(n.join($,"bin")).some(T=>T.startsWith("hipcc"));const m=u.find($=>V(t,$)??I($));return m?{root:m,source:"its u\
sual folder"}:void 0}async function X(t,e){const[n]=await e.foldersOf(...B);if(n)return{root:n,source:x};const i=(0,h.K7)(t.machine,"hipcc");return i?F(t,i):Y(t)}async function z(t,e){const{machine:n}=t;
const i=(0,w.EA)(t,G(t));(0,w.Bz)(t,i);const u=i[0]??await X(t,e);if(!u)return void 0;const I=(0,h.wG)(n).join(u.root,n.platform==="win32"?"bin":"lib");return{...u,version:V(t,u.root),libraries:n.files.
isFolder(I)?I:void 0}}function J(t,e,{root:n,source:i}){const{machine:u}=t;for(const I of G(t))e.setDetected(I,n,i);if(i!==x||!(0,h.K7)(u,"hipcc")){e.putOnPath((0,h.wG)(u).join(n,"bin"),"hipcc")}}function Z(t,e){
const n=(i,...u)=>i?u.map(I=>(0,h.wG)(t.machine).join(i,I)):[];return[...n(t.variable("ROCmVersion_DIR"),"llvm/lib","lib"),...[e?.root??t.variable("ROCM_PATH"),"/opt/rocm"].flatMap(i=>n(i,"llvm/lib","\
lib/llvm/lib"))]};const Q=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;const W="amdgcnspirv";const H="PYTORCH_ROCM_ARCH";function N(t){const e=t.toLowerCase();return e===W||Q.
test(e)?e:void 0}function q(t,e){if(t===W)return true;const n=/^(gfx\d+)-.*generic/.exec(t)?.[1];return n?e.slice(0,-2)===n:(0,O.GW)(t)===e}const tt={name:"amd",toolkitName:"ROCm",language:"HIP",deviceVariables:[
"ROCR_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{mask:"ROCR_VISIBLE_DEVICES",innerMasks:["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"]},findDevices:k,rootVariables:["ROCM_HO\
ME","ROCM_PATH"],pythonPackages:B,findToolkit:z,exportToolkit:J,openMpFolders:Z,spellArch:N,archSets:new Map,archVariable:H,exportArchs(t,e,n){e.setDetected("HIP_PLATFORM","amd",n.source);(0,O.hn)(t,e,
n,{name:H,archs:n.archs,spell:N});return Promise.resolve([...n.archs])},runsOn:q,switches:t=>["WITH_ROCM",...(0,M.Jb)(t).rocm],moreArchEntries:["GPU_TARGETS"]}}),2317:(function(U,S,a){a.d(S,{E5:function(){
return D},GW:function(){return h},I2:function(){return v},_C:function(){return P},hn:function(){return C}});var M=a(968);var O=a(5324);var _=a(351);function h(l){return/^(?:[\d.]+|[^:]+)/.exec(l)?.[0]??
l}function v(l){const p=f=>h(f).padStart(20)+f;return(0,M.Am)(l).sort((f,r)=>p(f)<p(r)?-1:1)}function P(l=""){return(0,_.ry)(l,/[; ]/)}function D(l,p){const f=P(l).map(p);return f.length>0&&f.every(r=>r!==
void 0)?f:void 0}function C(l,p,f,{name:r,archs:c,spell:d}){const o=v(c);const s=o.join(";");if(f.isRequested){if(s)p.set(r,s,"gpu-archs",s);return}p.setDetected(r,s,f.source);const E=l.variable(r)??"";
const g=D(E,d)?.map(h);const R=o.filter(L=>g?.includes(h(d(L)??L))===false);if(R.length===0)return;l.warn(`The job's ${r}=${(0,O.TL)(E)} is kept, but lacks ${(0,O.KE)(R)} for the GPUs here.`,"Unset it\
, or give gpu-archs.")}}),2801:(function(U,S,a){a.d(S,{Rh:function(){return f},jD:function(){return D},rI:function(){return p}});var M=a(3342);var O=a(5324);var _=a(4903);var h=a(351);var v=a(4813);const P=(r,c)=>(0,
_.uK)(h.zM,false,r,{variable:c});const D={groups:{compile:{options:{opt_level:(0,_.uK)((0,h.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:P("Compile kernels but do not run them\
, which needs no GPU.","COMPILE_ONLY"),arch:(0,_.uK)(h.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,_.uK)(h.Yj,"rocm","The compiler\
 backend."),llvm_dir:(0,_.uK)(h.Yj,"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:P("Write the assembly to a file."),dump_ir:P("Write the IR to a file.","FLYDSL_DUMP_IR"),
dump_dir:(0,_.uK)(h.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:P("Show how rewriting changes the syntax tree."),log_level:(0,_.uK)((0,h.Yq)(["DEBUG","INFO","WARNING",
"ERROR"]),"WARNING","The least severe message to log."),log_to_file:(0,_.uK)(h.Yj,"","A file to log to."),log_to_console:P("Log to the console."),print_origin_ir:P("Show the IR before the first pass."),
print_after_all:P("Show the IR after every MLIR pass."),enable_debug_info:P("Put debug information into compiled code."),enable_verifier:(0,_.uK)(h.zM,true,"Run the IR verifier."),show_stacktrace:P("S\
how the full stack trace of an error."),max_loc_depth:(0,_.uK)((0,h.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,_.uK)(h.Yj,"rocm","The device runtime. It has\
 to match the backend."),cache_dir:(0,_.uK)(h.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,_.uK)(h.zM,true,"Keep compiled kernels."),run_only:P("Run cached kernels, and com\
pile none.")}},autotune:{options:{config_dir:(0,_.uK)(h.Yj,"","Where tuned configurations are kept.")}}}};const C=/^(?:gfx[\da-f]+\S*)?$/;function l({type:r,variable:c},d){if(c==="ARCH")return C.test(
d)?void 0:"takes it for the GPU architecture";const o=r.parse(d);if(r===h.zM){const E=/^(?:1|true|yes|on)$/i.test(d);return d===""||o===E?void 0:"reads it as false"}const s=o instanceof M.HR||typeof o===
"string"&&o!==d;return s?`rejects it (it takes ${r.label})`:void 0}function p(r,c){if(r.toLowerCase()!=="auto")return r;const d=c.filter(s=>v.T.spellArch(s));const[o]=d;if(o&&d.length===1)return o;return new M.
HR(`auto needs exactly one AMD architecture, but there ${o?`are ${(0,O.KE)(d)}`:"is none"}`)}function f(r,c){const[d,o]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(s=>c.get(s)??"rocm");if(d?.
toLowerCase()!==o?.toLowerCase()){r.fail("flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const s of(0,_.Bq)({groups:{flydsl:D}})){
const E=r.machine.variables[s.variable];const g=E!==void 0&&E===c.get(s.variable)?l(s,E):void 0;if(g){r.warn(`The job has ${s.variable}=${(0,O.TL)(E??"")}, and FlyDSL ${g}.`,`Set the option ${s.path}.`)}}}}),
9628:(function(U,S,a){a.d(S,{Bz:function(){return C},EA:function(){return D},Zy:function(){return v},ll:function(){return P},mY:function(){return h}});var M=a(5324);var O=a(6906);const _=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;
function h({files:l},p){return _.test(p)||_.test(l.realPath(p))}function v(l,p){const[f=[],r=[]]=[l,p].map(d=>(d.match(/\d+/g)??[]).map(Number));const c=f.findIndex((d,o)=>d!==r[o]);return c<0?f.length-
r.length:(f[c]??0)-(r[c]??-1)}function P(l,p,f){return l.files.list(p).filter(r=>f.test(r)).sort((r,c)=>v(c,r)).map(r=>(0,O.wG)(l).join(p,r))}function D(l,p){const f=(0,O.wG)(l.machine);return p.flatMap(
r=>{const c=l.variable(r);if(c===void 0)return[];if(f.isAbsolute(c)&&l.machine.files.isFolder(c)){return{root:f.resolve(c),source:r}}const d=c.includes(f.delimiter)?"It names one folder, and is not a \
list.":"Correct it, or unset it.";l.fail(`${r}=${(0,M.TL)(c)} is not the full path of a folder that exists.`,d);return[]})}function C(l,[p,...f]){const{files:r}=l.machine;const c=p&&f.find(({root:d})=>r.
realPath(d)!==r.realPath(p.root));if(!c)return;l.warn(`${p.source} and ${c.source} name different toolkits, ${p.root} and ${c.root}. The first is used for what the job leaves unset.`,"Set only one of \
them.")}}),5512:(function(U,S,a){a.d(S,{BX:function(){return h},Ho:function(){return M},P$:function(){return _},hR:function(){return O}});const M="-1";function O(v,P){const D=v.filter(({uuid:C})=>C?.toLowerCase().
startsWith(P.toLowerCase()));return D.length===1?D[0]:void 0}function _(v,P){const D=[];for(const C of v.split(",")){const l=P(C);if(l===void 0)break;D.push(l)}return D}function h(v){return/^(?:|-1|none|void|NoDevFiles)$/i.
test(v.trim())}}),7158:(function(U,S,a){a.d(S,{P:function(){return p},s:function(){return C}});var M=a(2869);var O=a(3342);var _=a(5324);var h=a(6092);var v=a(4903);var P=a(2801);const D=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function C({config:f,configFile:r}){const c=[{flydsl:P.jD},f["option-groups"]].flatMap(s=>(0,v.Bq)({groups:s}));const d=new Set;const o=c.flatMap(({path:s,variable:E})=>{const g=[s,E].find(y=>d.has(y));
d.add(s).add(E);const R=(0,h.Bs)(E)||D.test(E);const L=g?`${g} is declared twice`:R?`${E} controls other programs, so it cannot be an option`:"";return L?(0,M.z3)("bad-config",`option-groups: ${s}: ${L}\
.`,{file:r}):[]});return{options:c,problems:o}}function l(f,r){const c=(g,R="options",L)=>(0,M.z3)("bad-usage",g.about(R),{hint:L});const d=f.indexOf("=");if(d<0)return c(new O.HR(`${(0,_.TL)(f)} is n\
ot name=value`));const o=f.slice(0,d).trim();const s=r.find(({path:g,variable:R})=>o===g||o===R);if(!s){const g=(0,_.kp)(o,r.flatMap(({path:R,variable:L})=>[R,L]));return c(new O.HR(`there is no optio\
n ${(0,_.TL)(o)}`,g),"options","`cmake-rig options` lists them.")}const E=s.type.parse(f.slice(d+1).trim());return E instanceof O.HR?c(E,`options: ${s.path}`):{option:s,value:s.type.format(E)}}function p(f,r){
const c=f.map(d=>l(d,r));return{settings:c.filter(d=>"option"in d),problems:c.filter(d=>"severity"in d)}}}),3807:(function(U,S,a){a.d(S,{d:function(){return M}});function M(O){return O.flatMap(({arch:_})=>_??
[])}}),3059:(function(U,S,a){a.d(S,{Pf:function(){return c},RY:function(){return r},mK:function(){return l}});var M=a(1421);var O=a.n(M);var _=a(8500);var h=a.n(_);var v=a(546);var P=a.n(v);var D=a(1650);
var C=a(7321);const l=process.platform!=="win32";const p=2e3;function f({code:d,message:o}){return{status:void 0,startError:d??o}}class r{exit;process;hasEnded=false;constructor(o,s,E){const{cwd:g,variables:R,
stdio:L,isForeground:y}=E;try{const b=P()(o,s,{cwd:g,env:R,stdio:L,detached:l&&!y});this.process=b;this.exit=new Promise(A=>{b.on("error",k=>{A(f(k))});b.on("exit",(k,w)=>{A(w?{status:void 0,signal:w}:
{status:k??1})})})}catch(b){if(!(0,D.Or)(b))throw b;this.exit=Promise.resolve(f(b))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(o=>o??[])}signal(o){this.process?.kill(o)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(l&&this.isRunning())this.signalGroup(
"SIGTERM");const o=Date.now()+(l?p:0);while(this.isRunning()&&Date.now()<o)await(0,_.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!l)(0,M.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const o=(0,C.Ap)(this.pid);this.signalGroup("SIGKILL");for(const s of o)(0,D.CD)(()=>process.kill(s,"SIGKILL"))}abandon(){for(const o of this.outputs)o.destroy();this.
process?.unref()}signalGroup(o){const{pid:s}=this;if(s===void 0)return false;return(0,D.CD)(()=>process.kill(l?-s:s,o))??false}}function c(d,o){for(const s of d)process.on(s,o);return()=>{for(const s of d)
process.off(s,o)}}}),6906:(function(U,S,a){a.d(S,{Kp:function(){return d},wG:function(){return f},kX:function(){return r},g8:function(){return p},K7:function(){return c}});var M=a(6760);var O=a.n(M);var _=a(
1650);var h=a(968);var v=a(2127);;const P=90;const D=4e6;const C=(0,h.RZ)(()=>new v.D);async function l(o,s,{cwd:E,variables:g,seconds:R=P}){const L=new AbortController;const y=setTimeout(()=>{L.abort(
`it did not answer within ${R} seconds`)},R*1e3);const b={cwd:E,variables:g,stopSignal:L.signal,mostCharacters:D};const A=await C().capture(o,s,b);clearTimeout(y);return A};function p(o){return{platform:process.
platform,cwd:o,variables:process.env,files:_.aq,probe:(s,E,g)=>l(s,E,{cwd:o,variables:g})}}function f({platform:o}){return o==="win32"?O().win32:O().posix}function r({platform:o},s){return o==="win32"&&
!/\.exe$/i.test(s)?`${s}.exe`:s}function c(o,s){const E=f(o);return(o.variables.PATH??o.variables.Path??"").split(E.delimiter).filter(g=>E.isAbsolute(g)).map(g=>E.join(g,r(o,s))).find(g=>o.files.isProgram(
g))}function d(o,s){const E=f(o);if(E.basename(s)===s)return c(o,s);const g=E.resolve(o.cwd,s);return[g,r(o,g)].find(R=>o.files.isProgram(R))}}),2127:(function(U,S,a){a.d(S,{D:function(){return p},c:function(){
return l}});var M=a(7598);var O=a.n(M);var _=a(7030);var h=a.n(_);var v=a(3059);const P=`mark=$1 parent=$2 groups=' '
while read -r change group; do
  case $change in
    add) groups="$groups$group " ;;
    remove) groups="\${groups%% $group *} \${groups#* $group }" ;;
  esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
[ -n "$mark" ] || exit 0
for file in $(command -p grep -lsaE "CMAKE_RIG_RUN_$mark=|^Max file locks +$mark " /proc/[0-9]*/environ /proc/[0-9]*/limits); do
  pid=\${file#/proc/} pid=\${pid%/*}
  [ "$pid" = "$parent" ] || kill -s KILL "$pid"
done
`;const D=1e3;function C(f){return{status:void 0,stdout:"",stderr:f}}function l(){return new Set(Object.keys(process.env).flatMap(f=>/^CMAKE_RIG_RUN_(\d+)$/.exec(f)?.[1]??[]))}class p{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:r=false}={}){this.mark=r?String((0,M.randomInt)(2**30,2**31)):"";if(v.mK){const c=["-c",P,"cmake-rig-watchdog",this.mark,String(process.pid)];const d=["pipe","ignore","ignore"];this.watchdog=
new v.RY("/bin/sh",c,{cwd:"/",variables:{},stdio:d});this.watchdog.abandon();const{input:o}=this.watchdog;if(o instanceof _.Socket)o.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const c of this.
lingering)this.forgetIfEnded(c)},D).unref()}static async ofDaemons(){const r=new p({findsDaemons:true});if(process.platform==="linux"){const c=`--locks=${r.mark}:`;await r.runSystemProgram("prlimit",[
"--pid",String(process.pid),c])}return r}start(r,c,d){const o=this.mark?{...d.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:d.variables;const s=new v.RY(r,c,{...d,variables:o});if(s.pid!==void 0){this.
watchdog?.input?.write(`add ${s.pid}
`);void s.exit.then(()=>{this.lingering.add(s);this.forgetIfEnded(s)})}return s}capture(r,c,{cwd:d,variables:o,stopSignal:s,mostCharacters:E=Infinity}){if(s?.aborted)return Promise.resolve(C(String(s.
reason)));const g=this.start(r,c,{cwd:d,variables:o,stdio:["ignore","pipe","pipe"]});return new Promise(R=>{const L=A=>{g.kill();g.abandon();R(C(A))};const y=()=>{L(String(s?.reason))};const b=A=>new Promise(
k=>{let w="";A.setEncoding("utf8").on("data",B=>{w+=B;if(w.length>E)L("it does not stop printing")});A.on("close",()=>{k(w)})});s?.addEventListener("abort",y);void Promise.all([g.exit,...g.outputs.map(
b)]).then(([A,k="",w=""])=>{s?.removeEventListener("abort",y);if(A.startError)R(C(`it cannot be started (${A.startError})`));else if(A.signal)R(C(`it died of ${A.signal}`));else R({...A,stdout:k,stderr:w})})})}runSystemProgram(r,c){
const d=["-c",'command -p "$@"',"sh",r,...c];return this.capture("/bin/sh",d,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(r){if(r.isRunning())return;this.lingering.delete(r);this.watchdog?.input?.write(`remove ${String(r.pid)}
`)}}})};;
