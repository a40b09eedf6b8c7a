"use strict";exports.id=158;exports.ids=[158];exports.modules={4813:(function(K,L,c){c.d(L,{T:function(){return tt}});var D=c(3515);var P=c(2317);var h=c(5324);var m=c(6906);var v=c(5512);var O=c(3807);;function M(t,r){
const e=new Set;return(0,v.P$)(t,a=>{const l=a.trim();const I=/^\d+$/.test(l)?r[Number(l)]:/^GPU-./i.test(l)?(0,v.hR)(r,l):void 0;if(!I||e.has(I))return void 0;e.add(I);return I})}function R(t,r){const e=a=>a.
startsWith("GPU-")?(0,v.hR)(r,a):/^(?:0|[1-9]\d*)$/.test(a)?r[Number(a)]:void 0;return[...new Set((0,v.P$)(t,e))]};const f=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/n\
odes"];const _="HSA_OVERRIDE_GFX_VERSION";function u({arch:t=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(t)}function n(t,r,e){return`gfx${t}${r.toString(16)}${e.toString(16)}`}function o(t){
const[r,e=0,a=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(t??"")?.slice(1).map(Number)??[];return r===void 0?void 0:n(r,e,a)}function d({machine:{files:t}},r){const e=t.read(`${r}/properties`);const a=w=>new RegExp(
`^${w} (\\d+)$`,"m").exec(e??"")?.[1]??"0";const l=Number(a("gfx_target_version"));if(l===0||a("simd_count")==="0"){return{gpu:void 0,canOpen:e!==void 0}}const I=n(Math.floor(l/1e4),Math.floor(l/100)%
100,l%100);const p=BigInt(a("unique_id"));const $=w=>Number(t.read(`/sys/class/drm/renderD${a("drm_render_minor")}/device/mem_info_vram_${w}`));return{gpu:{usedMemory:$("used")/$("total")||void 0,name:`\
AMD ${I}`,arch:I,uuid:p===0n?void 0:`GPU-${p.toString(16).padStart(16,"0")}`},canOpen:t.canOpen("/dev/kfd")&&t.canOpen(`/dev/dri/renderD${a("drm_render_minor")}`)}}function s(t,r){const e=`The kernel \
lists ${(0,h.hS)(r.length,"AMD GPU")}, but this user can open none.`;const a="It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.";const l=t.machine.files.exists("/dev/kfd")&&!r.
every(u);if(l)t.driverFailed(`${e} ${a}`);else t.warn(e,a)}function i(t){const{files:r}=t.machine;const e=f.find(p=>r.isFolder(p));if(!e)return void 0;const a=r.list(e).filter(p=>/^\d+$/.test(p)).sort(
(p,$)=>Number(p)-Number($)).map(p=>d(t,`${e}/${p}`));const l=a.flatMap(({gpu:p})=>p??[]);if(l.length===0)return void 0;const I=a.filter(({canOpen:p})=>p).flatMap(({gpu:p},$)=>{const w=t.variable(`${_}\
_${$}`)??t.variable(_);return p?{...p,arch:o(w)??p.arch}:[]});if(I.length===0)s(t,l);return I}function E(t,r){for(const[e,a=""]of Object.entries(t.machine.variables)){if(!e.startsWith(_))continue;const l=o(
a);const I=r.find(p=>p.arch===l);if(!l){t.warn(`${e}=${(0,h.TL)(a)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else if(I){t.warn(`${e}=${a} makes ROCm treat ${I.name} as ${l}, so t\
hat is what is built for.`)}}};const g="/sys/bus/pci/devices";function C(t){return t.split(/^Agent \d+/m).flatMap(r=>{const e=I=>new RegExp(`^ *${I}: +(\\S.*)$`,"m").exec(r)?.[1]?.trim();const a=/^gfx[\da-f]+$/.
exec(e("Name")??"")?.[0];const l=/^GPU-[\da-f]+$/.exec(e("Uuid")??"")?.[0];return a&&a!=="gfx000"?{name:e("Marketing Name")??`AMD ${a}`,arch:a,uuid:l}:[]})}function S({files:t}){const r=(e,a)=>t.read(
`${g}/${e}/${a}`)??"";return t.list(g).some(e=>r(e,"vendor").startsWith("0x1002")&&/^0x(?:0380|1200)/.test(r(e,"class")))}async function U(t){const{machine:r}=t;const e=[t.variable("ROCM_HOME"),t.variable(
"ROCM_PATH"),"/opt/rocm"];const a=(0,m.K7)(r,"rocminfo")??e.flatMap(p=>p?(0,m.wG)(r).join(p,"bin/rocminfo"):[]).find(p=>r.files.isProgram(p));if(!a)return[];const l=await r.probe(a,[],{...r.variables,
ROCR_VISIBLE_DEVICES:void 0});if(l.status===0&&/^Agent \d/m.test(l.stdout))return C(l.stdout);const I=l.stdout.includes("ROCk module is NOT loaded")&&!S(r);if(!I)t.driverFailed(t.describeFailure("rocm\
info",l));return[]}function T(t){const r=t.variable("ROCR_VISIBLE_DEVICES")??"";if(!t.variable("SLURM_JOB_ID","SLURM_JOBID")||(0,v.BX)(r))return{};const e=[...r.split(",").keys()].join();const a=["HIP\
_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"].filter(l=>t.variable(l)===r&&r!==e);return Object.fromEntries(a.map(l=>[l,e]))}function A(t,r,e){const a=r.HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":
"HIP_VISIBLE_DEVICES";const[l,I]=[r.ROCR_VISIBLE_DEVICES,r[a]];const p=l===void 0?[...e]:M(l,e);const $=I===void 0?p:R(I,p);if($.length===0){const[w,y=""]=p.length===0?["ROCR_VISIBLE_DEVICES",l]:[a,I];
const j=`${w} hides all ${(0,h.hS)(e.length,"AMD GPU")}.`;const nt=`${a} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so set only one of them.`;if((0,v.BX)(y))t.note(j);else t.warn(j,l!==void 0&&
p.length>0?nt:void 0)}return $}async function B(t,r){const e=i(t);const a=e??await U(t);if(a.length===0)return void 0;if(a.every(u)&&!await r()){const y=`The processor's graphics (${(0,O.d)(a).join(",\
 ")}) are not used, as ROCm was not found.`;t.warn(y,"Set gpu-vendor to amd to use them, or to none.");return void 0}E(t,a);const l=T(t);const I=A(t,{...t.machine.variables,...l},a.map((y,j)=>({...y,index:j,
id:String(j)})));const p=!I.every(u);const $="it is the processor's graphics, and there is a card beside it";const w=I.map(y=>p&&u(y)?{...y,obstacle:$}:y);return{visible:w,archs:(0,O.d)(w.filter(y=>!y.
obstacle)),source:e?"KFD topology":"rocminfo",masks:l}}var b=c(9628);;const k=["_rocm_sdk_devel","_rocm_sdk_core"];const x="pip";function N({machine:t}){return["ROCM_HOME","ROCM_PATH",...t.platform===
"win32"?["HIP_PATH"]:[]]}function G({machine:t},r){const e=a=>t.files.read((0,m.wG)(t).join(r,".info",a));return/^\d+(?:\.\d+)+/.exec(e("version-rocm")??e("version")??"")?.[0]}function F({machine:t},r){
const e=(0,m.wG)(t);const a=e.resolve(t.files.realPath(r),"..","..");if(!t.files.read(r)?.includes("rocm_sdk")){return{root:a.replace(/[/\\]hip$/,""),source:"hipcc on PATH"}}const l=[...(0,b.ll)(t,e.join(
a,"lib"),/^python\d/),e.join(a,"Lib")];const I=k.flatMap(p=>l.flatMap($=>["site-packages","dist-packages"].map(w=>e.join($,w,p)))).find(p=>t.files.isFolder(p));return I?{root:I,source:x}:void 0}function Y(t){
const{machine:r}=t;const e=(0,m.wG)(r);const a=t.variable("PROGRAMFILES")??"C:\\Program Files";const l=r.platform==="win32"?(0,b.ll)(r,e.join(a,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...(0,
b.ll)(r,"/opt/rocm",/^core-\d/),...(0,b.ll)(r,"/opt",/^rocm-\d/)];const I=$=>r.files.list(e.join($,"bin")).some(w=>w.startsWith("hipcc"));const p=l.find($=>G(t,$)??I($));return p?{root:p,source:"its u\
sual folder"}:void 0}async function X(t,r){const[e]=await r.foldersOf(...k);if(e)return{root:e,source:x};const a=(0,m.K7)(t.machine,"hipcc");return a?F(t,a):Y(t)}async function z(t,r){const{machine:e}=t;
const a=(0,b.EA)(t,N(t));(0,b.Bz)(t,a);const l=a[0]??await X(t,r);if(!l)return void 0;const I=(0,m.wG)(e).join(l.root,e.platform==="win32"?"bin":"lib");return{...l,version:G(t,l.root),libraries:e.files.
isFolder(I)?I:void 0}}function Z(t,r,{root:e,source:a}){const{machine:l}=t;for(const I of N(t))r.setDetected(I,e,a);if(a!==x||!(0,m.K7)(l,"hipcc")){r.putOnPath((0,m.wG)(l).join(e,"bin"),"hipcc")}}function J(t,r){
const e=(a,...l)=>a?l.map(I=>(0,m.wG)(t.machine).join(a,I)):[];return[...e(t.variable("ROCmVersion_DIR"),"llvm/lib","lib"),...[r?.root??t.variable("ROCM_PATH"),"/opt/rocm"].flatMap(a=>e(a,"llvm/lib","\
lib/llvm/lib"))]};const Q=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;const W="amdgcnspirv";const V="PYTORCH_ROCM_ARCH";function H(t){const r=t.toLowerCase();return r===W||Q.
test(r)?r:void 0}function q(t,r){if(t===W)return true;const e=/^(gfx\d+)-.*generic/.exec(t)?.[1];return e?r.slice(0,-2)===e:(0,P.GW)(t)===r}const tt={name:"amd",toolkitName:"ROCm",language:"HIP",deviceVariables:[
"ROCR_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{mask:"ROCR_VISIBLE_DEVICES",innerMasks:["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"]},findDevices:B,rootVariables:["ROCM_HO\
ME","ROCM_PATH"],pythonPackages:k,findToolkit:z,exportToolkit:Z,openMpFolders:J,spellArch:H,archSets:new Map,archVariable:V,exportArchs(t,r,e){r.setDetected("HIP_PLATFORM","amd",e.source);(0,P.hn)(t,r,
e,{name:V,archs:e.archs,spell:H});return Promise.resolve([...e.archs])},runsOn:q,switches:t=>["WITH_ROCM",...(0,D.Jb)(t).rocm],moreArchEntries:["GPU_TARGETS"]}}),2317:(function(K,L,c){c.d(L,{E5:function(){
return M},GW:function(){return m},I2:function(){return v},_C:function(){return O},hn:function(){return R}});var D=c(968);var P=c(5324);var h=c(351);function m(f){return/^(?:[\d.]+|[^:]+)/.exec(f)?.[0]??
f}function v(f){const _=u=>m(u).padStart(20)+u;return(0,D.Am)(f).sort((u,n)=>_(u)<_(n)?-1:1)}function O(f=""){return(0,h.ry)(f,/[; ]/)}function M(f,_){const u=O(f).map(_);return u.length>0&&u.every(n=>n!==
void 0)?u:void 0}function R(f,_,u,{name:n,archs:o,spell:d}){const s=v(o);const i=s.join(";");if(u.isRequested){if(i)_.set(n,i,"gpu-archs",i);return}_.setDetected(n,i,u.source);const E=f.variable(n)??"";
const g=M(E,d)?.map(m);const C=s.filter(S=>g?.includes(m(d(S)??S))===false);if(C.length===0)return;f.warn(`The job's ${n}=${(0,P.TL)(E)} is kept, but lacks ${(0,P.KE)(C)} for the GPUs here.`,"Unset it\
, or give gpu-archs.")}}),2801:(function(K,L,c){c.d(L,{Rh:function(){return u},jD:function(){return M},rI:function(){return _}});var D=c(3342);var P=c(5324);var h=c(4903);var m=c(351);var v=c(4813);const O=(n,o)=>(0,
h.uK)(m.zM,false,n,{variable:o});const M={groups:{compile:{options:{opt_level:(0,h.uK)((0,m.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:O("Compile kernels but do not run them\
, which needs no GPU.","COMPILE_ONLY"),arch:(0,h.uK)(m.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,h.uK)(m.Yj,"rocm","The compiler\
 backend."),llvm_dir:(0,h.uK)(m.Yj,"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:O("Write the assembly to a file."),dump_ir:O("Write the IR to a file.","FLYDSL_DUMP_IR"),
dump_dir:(0,h.uK)(m.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:O("Show how rewriting changes the syntax tree."),log_level:(0,h.uK)((0,m.Yq)(["DEBUG","INFO","WARNING",
"ERROR"]),"WARNING","The least severe message to log."),log_to_file:(0,h.uK)(m.Yj,"","A file to log to."),log_to_console:O("Log to the console."),print_origin_ir:O("Show the IR before the first pass."),
print_after_all:O("Show the IR after every MLIR pass."),enable_debug_info:O("Put debug information into compiled code."),enable_verifier:(0,h.uK)(m.zM,true,"Run the IR verifier."),show_stacktrace:O("S\
how the full stack trace of an error."),max_loc_depth:(0,h.uK)((0,m.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,h.uK)(m.Yj,"rocm","The device runtime. It has\
 to match the backend."),cache_dir:(0,h.uK)(m.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,h.uK)(m.zM,true,"Keep compiled kernels."),run_only:O("Run cached kernels, and com\
pile none.")}},autotune:{options:{config_dir:(0,h.uK)(m.Yj,"","Where tuned configurations are kept.")}}}};const R=/^(?:gfx[\da-f]+\S*)?$/;function f({type:n,variable:o},d){if(o==="ARCH")return R.test(
d)?void 0:"takes it for the GPU architecture";const s=n.parse(d);if(n===m.zM){const E=/^(?:1|true|yes|on)$/i.test(d);return d===""||s===E?void 0:"reads it as false"}const i=s instanceof D.HR||typeof s===
"string"&&s!==d;return i?`rejects it (it takes ${n.label})`:void 0}function _(n,o){if(n.toLowerCase()!=="auto")return n;const d=o.filter(i=>v.T.spellArch(i));const[s]=d;if(s&&d.length===1)return s;return new D.
HR(`auto needs exactly one AMD architecture, but there ${s?`are ${(0,P.KE)(d)}`:"is none"}`)}function u(n,o){const[d,s]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(i=>o.get(i)??"rocm");if(d?.
toLowerCase()!==s?.toLowerCase()){n.fail("flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const i of(0,h.Bq)({groups:{flydsl:M}})){
const E=n.machine.variables[i.variable];const g=E!==void 0&&E===o.get(i.variable)?f(i,E):void 0;if(g){n.warn(`The job has ${i.variable}=${(0,P.TL)(E??"")}, and FlyDSL ${g}.`,`Set the option ${i.path}.`)}}}}),
9628:(function(K,L,c){c.d(L,{Bz:function(){return R},EA:function(){return M},Zy:function(){return v},ll:function(){return O},mY:function(){return m}});var D=c(5324);var P=c(6906);const h=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;
function m({files:f},_){return h.test(_)||h.test(f.realPath(_))}function v(f,_){const[u=[],n=[]]=[f,_].map(d=>(d.match(/\d+/g)??[]).map(Number));const o=u.findIndex((d,s)=>d!==n[s]);return o<0?u.length-
n.length:(u[o]??0)-(n[o]??-1)}function O(f,_,u){return f.files.list(_).filter(n=>u.test(n)).sort((n,o)=>v(o,n)).map(n=>(0,P.wG)(f).join(_,n))}function M(f,_){const u=(0,P.wG)(f.machine);return _.flatMap(
n=>{const o=f.variable(n);if(o===void 0)return[];if(u.isAbsolute(o)&&f.machine.files.isFolder(o)){return{root:u.resolve(o),source:n}}const d=o.includes(u.delimiter)?"It names one folder, and is not a \
list.":"Correct it, or unset it.";f.fail(`${n}=${(0,D.TL)(o)} is not the full path of a folder that exists.`,d);return[]})}function R(f,[_,...u]){const{files:n}=f.machine;const o=_&&u.find(({root:d})=>n.
realPath(d)!==n.realPath(_.root));if(!o)return;f.warn(`${_.source} and ${o.source} name different toolkits, ${_.root} and ${o.root}. The first is used for what the job leaves unset.`,"Set only one of \
them.")}}),5512:(function(K,L,c){c.d(L,{BX:function(){return m},Ho:function(){return D},P$:function(){return h},hR:function(){return P}});const D="-1";function P(v,O){const M=v.filter(({uuid:R})=>R?.toLowerCase().
startsWith(O.toLowerCase()));return M.length===1?M[0]:void 0}function h(v,O){const M=[];for(const R of v.split(",")){const f=O(R);if(f===void 0)break;M.push(f)}return M}function m(v){return/^(?:|-1|none|void|NoDevFiles)$/i.
test(v.trim())}}),7158:(function(K,L,c){c.d(L,{P:function(){return _},s:function(){return R}});var D=c(2869);var P=c(3342);var h=c(5324);var m=c(6092);var v=c(4903);var O=c(2801);const M=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function R({config:u,configFile:n}){const o=[{flydsl:O.jD},u["option-groups"]].flatMap(i=>(0,v.Bq)({groups:i}));const d=new Set;const s=o.flatMap(({path:i,variable:E})=>{const g=[i,E].find(U=>d.has(U));
d.add(i).add(E);const C=(0,m.Bs)(E)||M.test(E);const S=g?`${g} is declared twice`:C?`${E} controls other programs, so it cannot be an option`:"";return S?(0,D.z3)("bad-config",`option-groups: ${i}: ${S}\
.`,{file:n}):[]});return{options:o,problems:s}}function f(u,n){const o=(g,C="options",S)=>(0,D.z3)("bad-usage",g.about(C),{hint:S});const d=u.indexOf("=");if(d<0)return o(new P.HR(`${(0,h.TL)(u)} is n\
ot name=value`));const s=u.slice(0,d).trim();const i=n.find(({path:g,variable:C})=>s===g||s===C);if(!i){const g=(0,h.kp)(s,n.flatMap(({path:C,variable:S})=>[C,S]));return o(new P.HR(`there is no optio\
n ${(0,h.TL)(s)}`,g),"options","`cmake-rig options` lists them.")}const E=i.type.parse(u.slice(d+1).trim());return E instanceof P.HR?o(E,`options: ${i.path}`):{option:i,value:i.type.format(E)}}function _(u,n){
const o=u.map(d=>f(d,n));return{settings:o.filter(d=>"option"in d),problems:o.filter(d=>"severity"in d)}}}),3807:(function(K,L,c){c.d(L,{d:function(){return D}});function D(P){return P.flatMap(({arch:h})=>h??
[])}}),3059:(function(K,L,c){c.d(L,{Pf:function(){return o},RY:function(){return n},mK:function(){return f}});var D=c(1421);var P=c.n(D);var h=c(8500);var m=c.n(h);var v=c(546);var O=c.n(v);var M=c(1650);
var R=c(7321);const f=process.platform!=="win32";const _=2e3;function u({code:d,message:s}){return{status:void 0,startError:d??s}}class n{exit;process;hasEnded=false;constructor(s,i,E){const{cwd:g,variables:C,
stdio:S,isForeground:U}=E;try{const T=O()(s,i,{cwd:g,env:C,stdio:S,detached:f&&!U});this.process=T;this.exit=new Promise(A=>{T.on("error",B=>{A(u(B))});T.on("exit",(B,b)=>{A(b?{status:void 0,signal:b}:
{status:B??1})})})}catch(T){if(!(0,M.Or)(T))throw T;this.exit=Promise.resolve(u(T))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.
stdout,this.process?.stderr].flatMap(s=>s??[])}signal(s){this.process?.kill(s)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(f&&this.isRunning())this.signalGroup(
"SIGTERM");const s=Date.now()+(f?_:0);while(this.isRunning()&&Date.now()<s)await(0,h.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!f)(0,D.spawnSync)("taskkill",
["/T","/F","/PID",String(this.pid)]);const s=(0,R.Ap)(this.pid);this.signalGroup("SIGKILL");for(const i of s)(0,M.CD)(()=>process.kill(i,"SIGKILL"))}abandon(){for(const s of this.outputs)s.destroy();this.
process?.unref()}signalGroup(s){const{pid:i}=this;if(i===void 0)return false;return(0,M.CD)(()=>process.kill(f?-i:i,s))??false}}function o(d,s){for(const i of d)process.on(i,s);return()=>{for(const i of d)
process.off(i,s)}}}),6906:(function(K,L,c){c.d(L,{Kp:function(){return d},wG:function(){return u},kX:function(){return n},g8:function(){return _},K7:function(){return o}});var D=c(6760);var P=c.n(D);var h=c(
1650);var m=c(968);var v=c(2127);;const O=90;const M=4e6;const R=(0,m.RZ)(()=>new v.D);async function f(s,i,{cwd:E,variables:g,seconds:C=O}){const S=new AbortController;const U=setTimeout(()=>{S.abort(
`it did not answer within ${C} seconds`)},C*1e3);const T={cwd:E,variables:g,stopSignal:S.signal,mostCharacters:M};const A=await R().capture(s,i,T);clearTimeout(U);return A};function _(s){return{platform:process.
platform,cwd:s,variables:process.env,files:h.aq,probe:(i,E,g)=>f(i,E,{cwd:s,variables:g})}}function u({platform:s}){return s==="win32"?P().win32:P().posix}function n({platform:s},i){return s==="win32"&&
!/\.exe$/i.test(i)?`${i}.exe`:i}function o(s,i){const E=u(s);return(s.variables.PATH??s.variables.Path??"").split(E.delimiter).filter(g=>E.isAbsolute(g)).map(g=>E.join(g,n(s,i))).find(g=>s.files.isProgram(
g))}function d(s,i){const E=u(s);if(E.basename(i)===i)return o(s,i);const g=E.resolve(s.cwd,i);return[g,n(s,g)].find(C=>s.files.isProgram(C))}}),7321:(function(K,L,c){c.d(L,{Ap:function(){return M},CN:function(){
return R},Qn:function(){return v},Uj:function(){return h},Wv:function(){return m},aj:function(){return O}});var D=c(968);var P=c(1650);function h(){return P.aq.list("/proc").map(Number).filter(Boolean)}
function m(f){const _=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(P.aq.read(`/proc/${f}/stat`)??"");if(!_)return void 0;const[,u="",n,o,d]=_;return{pid:f,name:u,parent:Number(o),session:Number(d),isAlive:n!==
"Z"}}function v(f,_){const u=P.aq.read(`/proc/${f}/environ`)?.split("\0");return u?.find(n=>n.startsWith(`${_}=`))?.slice(_.length+1)}function O(f){return/^Max file locks +(\S+)/m.exec(P.aq.read(`/pro\
c/${f}/limits`)??"")?.[1]}function M(f){const _=h().flatMap(o=>m(o)??[]);const u=(0,D.$z)(_,({parent:o})=>o);const n=new Set(_.filter(({session:o})=>o===f));for(const{pid:o}of n)for(const d of u.get(o)??
[])n.add(d);return[...n].map(({pid:o})=>o)}function R(){const f=/^Cpus_allowed_list:(.*)/m.exec(P.aq.read("/proc/self/status")??"")?.[1]??"";return[...f.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,_,u=_])=>Array.
from({length:Number(u)-Number(_)+1},(n,o)=>Number(_)+o))}}),2127:(function(K,L,c){c.d(L,{D:function(){return _},c:function(){return f}});var D=c(7598);var P=c.n(D);var h=c(7030);var m=c.n(h);var v=c(3059);
const O=`mark=$1 parent=$2 groups=' '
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
`;const M=1e3;function R(u){return{status:void 0,stdout:"",stderr:u}}function f(){return new Set(Object.keys(process.env).flatMap(u=>/^CMAKE_RIG_RUN_(\d+)$/.exec(u)?.[1]??[]))}class _{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:n=false}={}){this.mark=n?String((0,D.randomInt)(2**30,2**31)):"";if(v.mK){const o=["-c",O,"cmake-rig-watchdog",this.mark,String(process.pid)];const d=["pipe","ignore","ignore"];this.watchdog=
new v.RY("/bin/sh",o,{cwd:"/",variables:{},stdio:d});this.watchdog.abandon();const{input:s}=this.watchdog;if(s instanceof h.Socket)s.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const o of this.
lingering)this.forgetIfEnded(o)},M).unref()}static async ofDaemons(){const n=new _({findsDaemons:true});if(process.platform==="linux"){const o=`--locks=${n.mark}:`;await n.runSystemProgram("prlimit",[
"--pid",String(process.pid),o])}return n}start(n,o,d){const s=this.mark?{...d.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:d.variables;const i=new v.RY(n,o,{...d,variables:s});if(i.pid!==void 0){this.
watchdog?.input?.write(`add ${i.pid}
`);void i.exit.then(()=>{this.lingering.add(i);this.forgetIfEnded(i)})}return i}capture(n,o,{cwd:d,variables:s,stopSignal:i,mostCharacters:E=Infinity}){if(i?.aborted)return Promise.resolve(R(String(i.
reason)));const g=this.start(n,o,{cwd:d,variables:s,stdio:["ignore","pipe","pipe"]});return new Promise(C=>{const S=A=>{g.kill();g.abandon();C(R(A))};const U=()=>{S(String(i?.reason))};const T=A=>new Promise(
B=>{let b="";A.setEncoding("utf8").on("data",k=>{b+=k;if(b.length>E)S("it does not stop printing")});A.on("close",()=>{B(b)})});i?.addEventListener("abort",U);void Promise.all([g.exit,...g.outputs.map(
T)]).then(([A,B="",b=""])=>{i?.removeEventListener("abort",U);if(A.startError)C(R(`it cannot be started (${A.startError})`));else if(A.signal)C(R(`it died of ${A.signal}`));else C({...A,stdout:B,stderr:b})})})}runSystemProgram(n,o){
const d=["-c",'command -p "$@"',"sh",n,...o];return this.capture("/bin/sh",d,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(n){if(n.isRunning())return;this.lingering.delete(n);this.watchdog?.input?.write(`remove ${String(n.pid)}
`)}}})};;
