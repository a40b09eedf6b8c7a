"use strict";exports.id=158;exports.ids=[158];exports.modules={4813:(function(y,L,i){i.d(L,{T:function(){return Z}});var D=i(3515);var O=i(2317);var _=i(5324);var l=i(6906);var M=i(5512);var v=i(3807);;function R(n,a){
const o=new Set;return(0,M.P$)(n,s=>{const m=s.trim();const p=/^\d+$/.test(m)?a[Number(m)]:/^GPU-./i.test(m)?(0,M.hR)(a,m):void 0;if(!p||o.has(p))return void 0;o.add(p);return p})}function P(n,a){const o=s=>s.
startsWith("GPU-")?(0,M.hR)(a,s):/^(?:0|[1-9]\d*)$/.test(s)?a[Number(s)]:void 0;return[...new Set((0,M.P$)(n,o))]};const h=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/n\
odes"];const u="HSA_OVERRIDE_GFX_VERSION";function f({arch:n=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(n)}function e(n,a,o){return`gfx${n}${a.toString(16)}${o.toString(16)}`}function t(n){
const[a,o=0,s=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(n??"")?.slice(1).map(Number)??[];return a===void 0?void 0:e(a,o,s)}function r({machine:{files:n}},a){const o=n.read(`${a}/properties`);const s=S=>new RegExp(
`^${S} (\\d+)$`,"m").exec(o??"")?.[1]??"0";const m=Number(s("gfx_target_version"));if(m===0||s("simd_count")==="0"){return{gpu:void 0,canOpen:o!==void 0}}const p=e(Math.floor(m/1e4),Math.floor(m/100)%
100,m%100);const I=BigInt(s("unique_id"));const b=S=>Number(n.read(`/sys/class/drm/renderD${s("drm_render_minor")}/device/mem_info_vram_${S}`));return{gpu:{usedMemory:b("used")/b("total")||void 0,name:`\
AMD ${p}`,arch:p,uuid:I===0n?void 0:`GPU-${I.toString(16).padStart(16,"0")}`},canOpen:n.canOpen("/dev/kfd")&&n.canOpen(`/dev/dri/renderD${s("drm_render_minor")}`)}}function d(n,a){const o=`The kernel \
lists ${(0,_.hS)(a.length,"AMD GPU")}, but this user can open none.`;const s="It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.";const m=n.machine.files.exists("/dev/kfd")&&!a.
every(f);if(m)n.driverFailed(`${o} ${s}`);else n.warn(o,s)}function c(n){const{files:a}=n.machine;const o=h.find(I=>a.isFolder(I));if(!o)return void 0;const s=a.list(o).filter(I=>/^\d+$/.test(I)).sort(
(I,b)=>Number(I)-Number(b)).map(I=>r(n,`${o}/${I}`));const m=s.flatMap(({gpu:I})=>I??[]);if(m.length===0)return void 0;const p=s.filter(({canOpen:I})=>I).flatMap(({gpu:I},b)=>{const S=n.variable(`${u}\
_${b}`)??n.variable(u);return I?{...I,arch:t(S)??I.arch}:[]});if(p.length===0)d(n,m);return p}function E(n,a){for(const[o,s=""]of Object.entries(n.machine.variables)){if(!o.startsWith(u))continue;const m=t(
s);const p=a.find(I=>I.arch===m);if(!m){n.warn(`${o}=${(0,_.TL)(s)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else if(p){n.warn(`${o}=${s} makes ROCm treat ${p.name} as ${m}, so t\
hat is what is built for.`)}}};function g(n){return n.split(/^Agent \d+/m).flatMap(a=>{const o=p=>new RegExp(`^ *${p}: +(\\S.*)$`,"m").exec(a)?.[1]?.trim();const s=/^gfx[\da-f]+$/.exec(o("Name")??"")?.[0];
const m=/^GPU-[\da-f]+$/.exec(o("Uuid")??"")?.[0];return s&&s!=="gfx000"?{name:o("Marketing Name")??`AMD ${s}`,arch:s,uuid:m}:[]})}async function C(n){const{machine:a}=n;const o=[n.variable("ROCM_HOME"),
n.variable("ROCM_PATH"),"/opt/rocm"];const s=(0,l.K7)(a,"rocminfo")??o.flatMap(p=>p?(0,l.wG)(a).join(p,"bin/rocminfo"):[]).find(p=>a.files.isProgram(p));if(!s)return[];const m=await a.probe(s,[],{...a.
variables,ROCR_VISIBLE_DEVICES:void 0});if(m.status===0&&/^Agent \d/m.test(m.stdout))return g(m.stdout);n.driverFailed(n.describeFailure("rocminfo",m));return[]}function $(n,a){const{variables:o}=n.machine;
const s=o.HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[m,p]=[o.ROCR_VISIBLE_DEVICES,o[s]];const I=m===void 0?[...a]:R(m,a);const b=p===void 0?I:P(p,I);if(b.length===
0){const[S,x=""]=I.length===0?["ROCR_VISIBLE_DEVICES",m]:[s,p];const G=`${S} hides all ${(0,_.hS)(a.length,"AMD GPU")}.`;const J=`${s} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so set onl\
y one of them.`;if((0,M.BX)(x))n.note(G);else n.warn(G,m!==void 0&&I.length>0?J:void 0)}return b}async function T(n,a){const o=c(n);const s=o??await C(n);if(s.length===0)return void 0;if(s.every(f)&&!await a()){
const S=`The processor's graphics (${(0,v.d)(s).join(", ")}) are not used, as ROCm was not found.`;n.warn(S,"Set gpu-vendor to amd to use them, or to none.");return void 0}E(n,s);const m=$(n,s.map((S,x)=>({
...S,index:x,id:String(x)})));const p=!m.every(f);const I="it is the processor's graphics, and there is a card beside it";const b=m.map(S=>p&&f(S)?{...S,obstacle:I}:S);return{visible:b,archs:(0,v.d)(b.
filter(S=>!S.obstacle)),source:o?"KFD topology":"rocminfo"}}var w=i(9628);;const A=["_rocm_sdk_devel","_rocm_sdk_core"];const k="pip";function K({machine:n}){return["ROCM_HOME","ROCM_PATH",...n.platform===
"win32"?["HIP_PATH"]:[]]}function U({machine:n},a){const o=s=>n.files.read((0,l.wG)(n).join(a,".info",s));return/^\d+(?:\.\d+)+/.exec(o("version-rocm")??o("version")??"")?.[0]}function N({machine:n},a){
const o=(0,l.wG)(n);const s=o.resolve(n.files.realPath(a),"..","..");if(!n.files.read(a)?.includes("rocm_sdk")){return{root:s.replace(/[/\\]hip$/,""),source:"hipcc on PATH"}}const m=[...(0,w.ll)(n,o.join(
s,"lib"),/^python\d/),o.join(s,"Lib")];const p=A.flatMap(I=>m.flatMap(b=>["site-packages","dist-packages"].map(S=>o.join(b,S,I)))).find(I=>n.files.isFolder(I));return p?{root:p,source:k}:void 0}function W(n){
const{machine:a}=n;const o=(0,l.wG)(a);const s=n.variable("PROGRAMFILES")??"C:\\Program Files";const m=a.platform==="win32"?(0,w.ll)(a,o.join(s,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...(0,
w.ll)(a,"/opt/rocm",/^core-\d/),...(0,w.ll)(a,"/opt",/^rocm-\d/)];const p=b=>a.files.list(o.join(b,"bin")).some(S=>S.startsWith("hipcc"));const I=m.find(b=>U(n,b)??p(b));return I?{root:I,source:"its u\
sual folder"}:void 0}async function H(n,a){const[o]=await a.foldersOf(...A);if(o)return{root:o,source:k};const s=(0,l.K7)(n.machine,"hipcc");return s?N(n,s):W(n)}async function V(n,a){const{machine:o}=n;
const s=(0,w.EA)(n,K(n));(0,w.Bz)(n,s);const m=s[0]??await H(n,a);if(!m)return void 0;const p=(0,l.wG)(o).join(m.root,o.platform==="win32"?"bin":"lib");return{...m,version:U(n,m.root),libraries:o.files.
isFolder(p)?p:void 0}}function F(n,a,{root:o,source:s}){const{machine:m}=n;for(const p of K(n))a.setDetected(p,o,s);if(s!==k||!(0,l.K7)(m,"hipcc")){a.putOnPath((0,l.wG)(m).join(o,"bin"),"hipcc")}}function Y(n,a){
const o=(s,...m)=>s?m.map(p=>(0,l.wG)(n.machine).join(s,p)):[];return[...o(n.variable("ROCmVersion_DIR"),"llvm/lib","lib"),...[a?.root??n.variable("ROCM_PATH"),"/opt/rocm"].flatMap(s=>o(s,"llvm/lib","\
lib/llvm/lib"))]};const X=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;const j="PYTORCH_ROCM_ARCH";function B(n){return X.exec(n.toLowerCase())?.[0]}function z(n,a){const o=/^(gfx\d+)-.*generic/.
exec(n)?.[1];return o?a.slice(0,-2)===o:(0,O.GW)(n)===a}const Z={name:"amd",toolkitName:"ROCm",language:"HIP",deviceVariables:["ROCR_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{
mask:"ROCR_VISIBLE_DEVICES",innerMasks:["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"]},findDevices:T,rootVariables:["ROCM_HOME","ROCM_PATH"],pythonPackages:A,findToolkit:V,exportToolkit:F,openMpFolders:Y,
spellArch:B,archVariable:j,exportArchs(n,a,o){(0,O.hn)(n,a,o,{name:j,archs:o.archs,spell:B});return Promise.resolve([...o.archs])},runsOn:z,switches:n=>["WITH_ROCM",...(0,D.Jb)(n).rocm],moreArchEntries:[
"GPU_TARGETS"]}}),2317:(function(y,L,i){i.d(L,{E5:function(){return v},GW:function(){return l},I2:function(){return M},hn:function(){return R}});var D=i(968);var O=i(5324);var _=i(351);function l(P){return/^(?:[\d.]+|[^:]+)/.
exec(P)?.[0]??P}function M(P){const h=u=>l(u).padStart(20)+u;return(0,D.Am)(P).sort((u,f)=>h(u)<h(f)?-1:1)}function v(P,h){const u=(0,_.ry)(P??"",/[; ]/).map(h);return u.length>0&&u.every(f=>f!==void 0)?
u:void 0}function R(P,h,u,{name:f,archs:e,spell:t}){const r=M(e);const d=r.join(";");if(u.isRequested){if(d)h.set(f,d,"gpu-archs",d);return}h.setDetected(f,d,u.source);const c=P.variable(f)??"";const E=v(
c,t)?.map(l);const g=r.filter(C=>E?.includes(l(t(C)??C))===false);if(g.length===0)return;P.warn(`The job's ${f}=${(0,O.TL)(c)} is kept, but lacks ${(0,O.KE)(g)} for the GPUs here.`,"Unset it, or give \
gpu-archs.")}}),2801:(function(y,L,i){i.d(L,{Rh:function(){return f},jD:function(){return R},rI:function(){return u}});var D=i(3342);var O=i(5324);var _=i(4903);var l=i(351);var M=i(4813);const v=(e,t)=>(0,
_.uK)(l.zM,false,e,{variable:t});const R={groups:{compile:{options:{opt_level:(0,_.uK)((0,l.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:v("Compile kernels but do not run them\
, which needs no GPU.","COMPILE_ONLY"),arch:(0,_.uK)(l.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,_.uK)(l.Yj,"rocm","The compiler\
 backend."),llvm_dir:(0,_.uK)(l.Yj,"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:v("Write the assembly to a file."),dump_ir:v("Write the IR to a file.","FLYDSL_DUMP_IR"),
dump_dir:(0,_.uK)(l.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:v("Show how rewriting changes the syntax tree."),log_level:(0,_.uK)((0,l.Yq)(["DEBUG","INFO","WARNING",
"ERROR"]),"WARNING","The least severe message to log."),log_to_file:(0,_.uK)(l.Yj,"","A file to log to."),log_to_console:v("Log to the console."),print_origin_ir:v("Show the IR before the first pass."),
print_after_all:v("Show the IR after every MLIR pass."),enable_debug_info:v("Put debug information into compiled code."),enable_verifier:(0,_.uK)(l.zM,true,"Run the IR verifier."),show_stacktrace:v("S\
how the full stack trace of an error."),max_loc_depth:(0,_.uK)((0,l.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,_.uK)(l.Yj,"rocm","The device runtime. It has\
 to match the backend."),cache_dir:(0,_.uK)(l.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,_.uK)(l.zM,true,"Keep compiled kernels."),run_only:v("Run cached kernels, and com\
pile none.")}},autotune:{options:{config_dir:(0,_.uK)(l.Yj,"","Where tuned configurations are kept.")}}}};const P=/^(?:gfx[\da-f]+\S*)?$/;function h({type:e,variable:t},r){if(t==="ARCH")return P.test(
r)?void 0:"takes it for the GPU architecture";const d=e.parse(r);if(e===l.zM){const E=/^(?:1|true|yes|on)$/i.test(r);return r===""||d===E?void 0:"reads it as false"}const c=d instanceof D.HR||typeof d===
"string"&&d!==r;return c?`rejects it (it takes ${e.label})`:void 0}function u(e,t){if(e.toLowerCase()!=="auto")return e;const r=t.filter(c=>M.T.spellArch(c));const[d]=r;if(d&&r.length===1)return d;return new D.
HR(`auto needs exactly one AMD architecture, but there ${d?`are ${(0,O.KE)(r)}`:"is none"}`)}function f(e,t){const[r,d]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(c=>t.get(c)??"rocm");if(r?.
toLowerCase()!==d?.toLowerCase()){e.fail("flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const c of(0,_.Bq)({groups:{flydsl:R}})){
const E=e.machine.variables[c.variable];const g=E!==void 0&&E===t.get(c.variable)?h(c,E):void 0;if(g){e.warn(`The job has ${c.variable}=${(0,O.TL)(E??"")}, and FlyDSL ${g}.`,`Set the option ${c.path}.`)}}}}),
9628:(function(y,L,i){i.d(L,{Bz:function(){return P},EA:function(){return R},Zy:function(){return M},ll:function(){return v},mY:function(){return l}});var D=i(5324);var O=i(6906);const _=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;
function l({files:h},u){return _.test(u)||_.test(h.realPath(u))}function M(h,u){const[f=[],e=[]]=[h,u].map(r=>(r.match(/\d+/g)??[]).map(Number));const t=f.findIndex((r,d)=>r!==e[d]);return t<0?f.length-
e.length:(f[t]??0)-(e[t]??-1)}function v(h,u,f){return h.files.list(u).filter(e=>f.test(e)).sort((e,t)=>M(t,e)).map(e=>(0,O.wG)(h).join(u,e))}function R(h,u){const f=(0,O.wG)(h.machine);return u.flatMap(
e=>{const t=h.variable(e);if(t===void 0)return[];if(f.isAbsolute(t)&&h.machine.files.isFolder(t)){return{root:f.resolve(t),source:e}}const r=t.includes(f.delimiter)?"It names one folder, and is not a \
list.":"Correct it, or unset it.";h.fail(`${e}=${(0,D.TL)(t)} is not the full path of a folder that exists.`,r);return[]})}function P(h,[u,...f]){const{files:e}=h.machine;const t=u&&f.find(({root:r})=>e.
realPath(r)!==e.realPath(u.root));if(!t)return;h.warn(`${u.source} and ${t.source} name different toolkits, ${u.root} and ${t.root}. The first is used for what the job leaves unset.`,"Set only one of \
them.")}}),5512:(function(y,L,i){i.d(L,{BX:function(){return _},P$:function(){return O},hR:function(){return D}});function D(l,M){const v=l.filter(({uuid:R})=>R?.toLowerCase().startsWith(M.toLowerCase()));
return v.length===1?v[0]:void 0}function O(l,M){const v=[];for(const R of l.split(",")){const P=M(R);if(P===void 0)break;v.push(P)}return v}function _(l){return/^(?:|-1|none|void|NoDevFiles)$/i.test(l.
trim())}}),7158:(function(y,L,i){i.d(L,{P:function(){return u},s:function(){return P}});var D=i(2869);var O=i(3342);var _=i(5324);var l=i(6092);var M=i(4903);var v=i(2801);const R=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function P({config:f,configFile:e}){const t=[{flydsl:v.jD},f["option-groups"]].flatMap(c=>(0,M.Bq)({groups:c}));const r=new Set;const d=t.flatMap(({path:c,variable:E})=>{const g=[c,E].find(T=>r.has(T));
r.add(c).add(E);const C=(0,l.Bs)(E)||R.test(E);const $=g?`${g} is declared twice`:C?`${E} controls other programs, so it cannot be an option`:"";return $?(0,D.z3)("bad-config",`option-groups: ${c}: ${$}\
.`,{file:e}):[]});return{options:t,problems:d}}function h(f,e){const t=(g,C="options",$)=>(0,D.z3)("bad-usage",g.about(C),{hint:$});const r=f.indexOf("=");if(r<0)return t(new O.HR(`${(0,_.TL)(f)} is n\
ot name=value`));const d=f.slice(0,r).trim();const c=e.find(({path:g,variable:C})=>d===g||d===C);if(!c){const g=(0,_.kp)(d,e.flatMap(({path:C,variable:$})=>[C,$]));return t(new O.HR(`there is no optio\
n ${(0,_.TL)(d)}`,g),"options","`cmake-rig options` lists them.")}const E=c.type.parse(f.slice(r+1).trim());return E instanceof O.HR?t(E,`options: ${c.path}`):{option:c,value:c.type.format(E)}}function u(f,e){
const t=f.map(r=>h(r,e));return{settings:t.filter(r=>"option"in r),problems:t.filter(r=>"severity"in r)}}}),3807:(function(y,L,i){i.d(L,{d:function(){return D}});function D(O){return O.flatMap(({arch:_})=>_??
[])}}),3059:(function(y,L,i){i.d(L,{Pf:function(){return f},RY:function(){return u},mK:function(){return R}});var D=i(1421);var O=i.n(D);var _=i(8500);var l=i.n(_);var M=i(1650);var v=i(7321);const R=process.
platform!=="win32";const P=2e3;function h({code:e,message:t}){return{status:void 0,startError:e??t}}class u{exit;process;hasEnded=false;constructor(t,r,d){const{cwd:c,variables:E,stdio:g,isForeground:C}=d;
try{const $=(0,D.spawn)(t,r,{cwd:c,env:E,stdio:g,detached:R&&!C});this.process=$;this.exit=new Promise(T=>{$.on("error",w=>{T(h(w))});$.on("exit",(w,A)=>{T(A?{status:void 0,signal:A}:{status:w??1})})})}catch($){
if(!(0,M.Or)($))throw $;this.exit=Promise.resolve(h($))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].
flatMap(t=>t??[])}signal(t){this.process?.kill(t)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(R&&this.isRunning())this.signalGroup("SIGTERM");const t=Date.now()+
(R?P:0);while(this.isRunning()&&Date.now()<t)await(0,_.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!R)(0,D.spawnSync)("taskkill",["/T","/F","/PID",String(this.
pid)]);const t=(0,v.Ap)(this.pid);this.signalGroup("SIGKILL");for(const r of t)(0,M.CD)(()=>process.kill(r,"SIGKILL"))}abandon(){for(const t of this.outputs)t.destroy();this.process?.unref()}signalGroup(t){
const{pid:r}=this;if(r===void 0)return false;return(0,M.CD)(()=>process.kill(R?-r:r,t))??false}}function f(e,t){for(const r of e)process.on(r,t);return()=>{for(const r of e)process.off(r,t)}}}),6906:(function(y,L,i){
i.d(L,{Kp:function(){return r},wG:function(){return f},kX:function(){return e},g8:function(){return u},K7:function(){return t}});var D=i(6760);var O=i.n(D);var _=i(1650);var l=i(968);var M=i(2127);;const v=20;
const R=4e6;const P=(0,l.RZ)(()=>new M.D);async function h(d,c,{cwd:E,variables:g,seconds:C=v}){const $=new AbortController;const T=setTimeout(()=>{$.abort(`it did not answer within ${C} seconds`)},C*
1e3);const w={cwd:E,variables:g,stopSignal:$.signal,mostCharacters:R};const A=await P().capture(d,c,w);clearTimeout(T);return A};function u(d){return{platform:process.platform,cwd:d,variables:process.
env,files:_.aq,probe:(c,E,g)=>h(c,E,{cwd:d,variables:g})}}function f({platform:d}){return d==="win32"?O().win32:O().posix}function e({platform:d},c){return d==="win32"&&!/\.exe$/i.test(c)?`${c}.exe`:c}
function t(d,c){const E=f(d);return(d.variables.PATH??d.variables.Path??"").split(E.delimiter).filter(g=>E.isAbsolute(g)).map(g=>E.join(g,e(d,c))).find(g=>d.files.isProgram(g))}function r(d,c){const E=f(
d);if(E.basename(c)===c)return t(d,c);const g=E.resolve(d.cwd,c);return[g,e(d,g)].find(C=>d.files.isProgram(C))}}),7321:(function(y,L,i){i.d(L,{Ap:function(){return R},CN:function(){return P},Qn:function(){
return M},Uj:function(){return _},Wv:function(){return l},aj:function(){return v}});var D=i(968);var O=i(1650);function _(){return O.aq.list("/proc").map(Number).filter(Boolean)}function l(h){const u=/^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.
exec(O.aq.read(`/proc/${h}/stat`)??"");if(!u)return void 0;const[,f="",e,t,r]=u;return{pid:h,name:f,parent:Number(t),session:Number(r),isAlive:e!=="Z"}}function M(h,u){const f=O.aq.read(`/proc/${h}/en\
viron`)?.split("\0");return f?.find(e=>e.startsWith(`${u}=`))?.slice(u.length+1)}function v(h){return/^Max file locks +(\S+)/m.exec(O.aq.read(`/proc/${h}/limits`)??"")?.[1]}function R(h){const u=_().flatMap(
t=>l(t)??[]);const f=(0,D.$z)(u,({parent:t})=>t);const e=new Set(u.filter(({session:t})=>t===h));for(const{pid:t}of e)for(const r of f.get(t)??[])e.add(r);return[...e].map(({pid:t})=>t)}function P(){const h=/^Cpus_allowed_list:(.*)/m.
exec(O.aq.read("/proc/self/status")??"")?.[1]??"";return[...h.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,u,f=u])=>Array.from({length:Number(f)-Number(u)+1},(e,t)=>Number(u)+t))}}),2127:(function(y,L,i){
i.d(L,{D:function(){return u},c:function(){return h}});var D=i(7598);var O=i.n(D);var _=i(7030);var l=i.n(_);var M=i(3059);const v=`mark=$1 parent=$2 groups=' '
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
`;const R=1e3;function P(f){return{status:void 0,stdout:"",stderr:f}}function h(){return new Set(Object.keys(process.env).flatMap(f=>/^CMAKE_RIG_RUN_(\d+)$/.exec(f)?.[1]??[]))}class u{watchdog;lingering=new Set;timer;mark;constructor({
findsDaemons:e=false}={}){this.mark=e?String((0,D.randomInt)(2**30,2**31)):"";if(M.mK){const t=["-c",v,"cmake-rig-watchdog",this.mark,String(process.pid)];const r=["pipe","ignore","ignore"];this.watchdog=
new M.RY("/bin/sh",t,{cwd:"/",variables:{},stdio:r});this.watchdog.abandon();const{input:d}=this.watchdog;if(d instanceof _.Socket)d.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const t of this.
lingering)this.forgetIfEnded(t)},R).unref()}static async ofDaemons(){const e=new u({findsDaemons:true});if(process.platform==="linux"){const t=`--locks=${e.mark}:`;await e.runSystemProgram("prlimit",[
"--pid",String(process.pid),t])}return e}start(e,t,r){const d=this.mark?{...r.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:r.variables;const c=new M.RY(e,t,{...r,variables:d});if(c.pid!==void 0){this.
watchdog?.input?.write(`add ${c.pid}
`);void c.exit.then(()=>{this.lingering.add(c);this.forgetIfEnded(c)})}return c}capture(e,t,{cwd:r,variables:d,stopSignal:c,mostCharacters:E=Infinity}){if(c?.aborted)return Promise.resolve(P(String(c.
reason)));const g=this.start(e,t,{cwd:r,variables:d,stdio:["ignore","pipe","pipe"]});return new Promise(C=>{const $=A=>{g.kill();g.abandon();C(P(A))};const T=()=>{$(String(c?.reason))};const w=A=>new Promise(
k=>{let K="";A.setEncoding("utf8").on("data",U=>{K+=U;if(K.length>E)$("it does not stop printing")});A.on("close",()=>{k(K)})});c?.addEventListener("abort",T);void Promise.all([g.exit,...g.outputs.map(
w)]).then(([A,k="",K=""])=>{c?.removeEventListener("abort",T);if(A.startError)C(P(`it cannot be started (${A.startError})`));else if(A.signal)C(P(`it died of ${A.signal}`));else C({...A,stdout:k,stderr:K})})})}runSystemProgram(e,t){
const r=["-c",'command -p "$@"',"sh",e,...t];return this.capture("/bin/sh",r,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(e){if(e.isRunning())return;this.lingering.delete(e);this.watchdog?.input?.write(`remove ${String(e.pid)}
`)}}})};;
