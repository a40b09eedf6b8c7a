"use strict";exports.id=158;exports.ids=[158];exports.modules={4813:(function(T,S,r){r.d(S,{T:function(){return Z}});var R=r(3515);var M=r(2317);var _=r(5324);var l=r(6906);var D=r(5512);var p=r(3807);;function P(t,c){
const e=new Set;return(0,D.P$)(t,s=>{const h=s.trim();const E=/^\d+$/.test(h)?c[Number(h)]:/^GPU-./i.test(h)?(0,D.hR)(c,h):void 0;if(!E||e.has(E))return void 0;e.add(E);return E})}function I(t,c){const e=s=>s.
startsWith("GPU-")?(0,D.hR)(c,s):/^(?:0|[1-9]\d*)$/.test(s)?c[Number(s)]:void 0;return[...new Set((0,D.P$)(t,e))]};const m=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/n\
odes"];const u="HSA_OVERRIDE_GFX_VERSION";function a({arch:t=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(t)}function o(t,c,e){return`gfx${t}${c.toString(16)}${e.toString(16)}`}function n(t){
const[c,e=0,s=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(t??"")?.slice(1).map(Number)??[];return c===void 0?void 0:o(c,e,s)}function d({machine:{files:t}},c){const e=t.read(`${c}/properties`);const s=A=>new RegExp(
`^${A} (\\d+)$`,"m").exec(e??"")?.[1]??"0";const h=Number(s("gfx_target_version"));if(h===0||s("simd_count")==="0"){return{gpu:void 0,canOpen:e!==void 0}}const E=o(Math.floor(h/1e4),Math.floor(h/100)%
100,h%100);const O=BigInt(s("unique_id"));return{gpu:{name:`AMD ${E}`,arch:E,uuid:O===0n?void 0:`GPU-${O.toString(16).padStart(16,"0")}`},canOpen:t.canOpen("/dev/kfd")&&t.canOpen(`/dev/dri/renderD${s(
"drm_render_minor")}`)}}function i(t,c){const e=`The kernel lists ${(0,_.hS)(c.length,"AMD GPU")}, but this user can open none.`;const s="It needs /dev/kfd and /dev/dri/renderD*, usually through the r\
ender group.";const h=t.machine.files.exists("/dev/kfd")&&!c.every(a);if(h)t.driverFailed(`${e} ${s}`);else t.warn(e,s)}function f(t){const{files:c}=t.machine;const e=m.find(O=>c.isFolder(O));if(!e)return void 0;
const s=c.list(e).filter(O=>/^\d+$/.test(O)).sort((O,A)=>Number(O)-Number(A)).map(O=>d(t,`${e}/${O}`));const h=s.flatMap(({gpu:O})=>O??[]);if(h.length===0)return void 0;const E=s.filter(({canOpen:O})=>O).
flatMap(({gpu:O},A)=>{const b=t.variable(`${u}_${A}`)??t.variable(u);return O?{...O,arch:n(b)??O.arch}:[]});if(E.length===0)i(t,h);return E}function g(t,c){for(const[e,s=""]of Object.entries(t.machine.
variables)){if(!e.startsWith(u))continue;const h=n(s);const E=c.find(O=>O.arch===h);if(!h){t.warn(`${e}=${(0,_.TL)(s)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else if(E){t.warn(
`${e}=${s} makes ROCm treat ${E.name} as ${h}, so that is what is built for.`)}}};function v(t){return t.split(/^Agent \d+/m).flatMap(c=>{const e=E=>new RegExp(`^ *${E}: +(\\S.*)$`,"m").exec(c)?.[1]?.
trim();const s=/^gfx[\da-f]+$/.exec(e("Name")??"")?.[0];const h=/^GPU-[\da-f]+$/.exec(e("Uuid")??"")?.[0];return s&&s!=="gfx000"?{name:e("Marketing Name")??`AMD ${s}`,arch:s,uuid:h}:[]})}async function L(t){
const{machine:c}=t;const e=[t.variable("ROCM_HOME"),t.variable("ROCM_PATH"),"/opt/rocm"];const s=(0,l.K7)(c,"rocminfo")??e.flatMap(E=>E?(0,l.wG)(c).join(E,"bin/rocminfo"):[]).find(E=>c.files.isProgram(
E));if(!s)return[];const h=await c.probe(s,[],{...c.variables,ROCR_VISIBLE_DEVICES:void 0});if(h.status===0&&/^Agent \d/m.test(h.stdout))return v(h.stdout);t.driverFailed(t.describeFailure("rocminfo",
h));return[]}function $(t,c){const{variables:e}=t.machine;const s=e.HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[h,E]=[e.ROCR_VISIBLE_DEVICES,e[s]];const O=h===void 0?
[...c]:P(h,c);const A=E===void 0?O:I(E,O);if(A.length===0){const[b,k=""]=O.length===0?["ROCR_VISIBLE_DEVICES",h]:[s,E];const G=`${b} hides all ${(0,_.hS)(c.length,"AMD GPU")}.`;const J=`${s} counts fr\
om 0 within what ROCR_VISIBLE_DEVICES leaves, so set only one of them.`;if((0,D.BX)(k))t.note(G);else t.warn(G,h!==void 0&&O.length>0?J:void 0)}return A}async function K(t,c){const e=f(t);const s=e??await L(
t);if(s.length===0)return void 0;if(s.every(a)&&!await c()){const b=`The processor's graphics (${(0,p.d)(s).join(", ")}) are not used, as ROCm was not found.`;t.warn(b,"Set gpu-vendor to amd to use th\
em, or to none.");return void 0}g(t,s);const h=$(t,s.map((b,k)=>({...b,id:String(k)})));const E=!h.every(a);const O="it is the processor's graphics, and there is a card beside it";const A=h.map(b=>E&&
a(b)?{...b,obstacle:O}:b);return{visible:A,archs:(0,p.d)(A.filter(b=>!b.obstacle)),source:e?"KFD topology":"rocminfo"}}var C=r(9628);;const w=["_rocm_sdk_devel","_rocm_sdk_core"];const y="pip";function U({
machine:t}){return["ROCM_HOME","ROCM_PATH",...t.platform==="win32"?["HIP_PATH"]:[]]}function x({machine:t},c){const e=s=>t.files.read((0,l.wG)(t).join(c,".info",s));return/^\d+(?:\.\d+)+/.exec(e("vers\
ion-rocm")??e("version")??"")?.[0]}function N({machine:t},c){const e=(0,l.wG)(t);const s=e.resolve(t.files.realPath(c),"..","..");if(!t.files.read(c)?.includes("rocm_sdk")){return{root:s.replace(/[/\\]hip$/,
""),source:"hipcc on PATH"}}const h=[...(0,C.ll)(t,e.join(s,"lib"),/^python\d/),e.join(s,"Lib")];const E=w.flatMap(O=>h.flatMap(A=>["site-packages","dist-packages"].map(b=>e.join(A,b,O)))).find(O=>t.files.
isFolder(O));return E?{root:E,source:y}:void 0}function W(t){const{machine:c}=t;const e=(0,l.wG)(c);const s=t.variable("PROGRAMFILES")??"C:\\Program Files";const h=c.platform==="win32"?(0,C.ll)(c,e.join(
s,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...(0,C.ll)(c,"/opt/rocm",/^core-\d/),...(0,C.ll)(c,"/opt",/^rocm-\d/)];const E=A=>c.files.list(e.join(A,"bin")).some(b=>b.startsWith("hipcc"));const O=h.
find(A=>x(t,A)??E(A));return O?{root:O,source:"its usual folder"}:void 0}async function H(t,c){const[e]=await c.foldersOf(...w);if(e)return{root:e,source:y};const s=(0,l.K7)(t.machine,"hipcc");return s?
N(t,s):W(t)}async function V(t,c){const{machine:e}=t;const s=(0,C.EA)(t,U(t));(0,C.Bz)(t,s);const h=s[0]??await H(t,c);if(!h)return void 0;const E=(0,l.wG)(e).join(h.root,e.platform==="win32"?"bin":"l\
ib");return{...h,version:x(t,h.root),libraries:e.files.isFolder(E)?E:void 0}}function F(t,c,{root:e,source:s}){const{machine:h}=t;for(const E of U(t))c.setDetected(E,e,s);if(s!==y||!(0,l.K7)(h,"hipcc")){
c.putOnPath((0,l.wG)(h).join(e,"bin"),"hipcc")}}function Y(t,c){const e=(s,...h)=>s?h.map(E=>(0,l.wG)(t.machine).join(s,E)):[];return[...e(t.variable("ROCmVersion_DIR"),"llvm/lib","lib"),...[c?.root??
t.variable("ROCM_PATH"),"/opt/rocm"].flatMap(s=>e(s,"llvm/lib","lib/llvm/lib"))]};const X=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;const B="PYTORCH_ROCM_ARCH";function j(t){
return X.exec(t.toLowerCase())?.[0]}function z(t,c){const e=/^(gfx\d+)-.*generic/.exec(t)?.[1];return e?c.slice(0,-2)===e:(0,M.GW)(t)===c}const Z={name:"amd",toolkitName:"ROCm",language:"HIP",deviceVariables:[
"ROCR_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{mask:"ROCR_VISIBLE_DEVICES",innerMasks:["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"]},findDevices:K,rootVariables:["ROCM_HO\
ME","ROCM_PATH"],pythonPackages:w,findToolkit:V,exportToolkit:F,openMpFolders:Y,spellArch:j,archVariable:B,exportArchs(t,c,e){(0,M.hn)(t,c,e,{name:B,archs:e.archs,spell:j});return Promise.resolve([...e.
archs])},runsOn:z,switches:t=>["WITH_ROCM",...(0,R.Jb)(t).rocm],moreArchEntries:["GPU_TARGETS"]}}),2317:(function(T,S,r){r.d(S,{E5:function(){return p},GW:function(){return l},I2:function(){return D},
hn:function(){return P}});var R=r(968);var M=r(5324);var _=r(351);function l(I){return/^(?:[\d.]+|[^:]+)/.exec(I)?.[0]??I}function D(I){const m=u=>l(u).padStart(20)+u;return(0,R.Am)(I).sort((u,a)=>m(u)<
m(a)?-1:1)}function p(I,m){const u=(0,_.ry)(I??"",/[; ]/).map(m);return u.length>0&&u.every(a=>a!==void 0)?u:void 0}function P(I,m,u,{name:a,archs:o,spell:n}){const d=D(o);const i=d.join(";");if(u.isRequested){
if(i)m.set(a,i,"gpu-archs",i);return}m.setDetected(a,i,u.source);const f=I.variable(a)??"";const g=p(f,n)?.map(l);const v=d.filter(L=>g?.includes(l(n(L)??L))===false);if(v.length===0)return;I.warn(`Th\
e job's ${a}=${(0,M.TL)(f)} is kept, but lacks ${(0,M.KE)(v)} for the GPUs here.`,"Unset it, or give gpu-archs.")}}),2801:(function(T,S,r){r.d(S,{Rh:function(){return a},jD:function(){return P},rI:function(){
return u}});var R=r(3342);var M=r(5324);var _=r(4903);var l=r(351);var D=r(4813);const p=(o,n)=>(0,_.uK)(l.zM,false,o,{variable:n});const P={groups:{compile:{options:{opt_level:(0,_.uK)((0,l.nd)({min:0,
max:3}),2,"How hard the compiler optimises."),compile_only:p("Compile kernels but do not run them, which needs no GPU.","COMPILE_ONLY"),arch:(0,_.uK)(l.Yj,"",'The GPU to compile for, such as gfx942. "\
auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,_.uK)(l.Yj,"rocm","The compiler backend."),llvm_dir:(0,_.uK)(l.Yj,"","An LLVM to use in place of the bundled one.")}},debug:{options:{
dump_asm:p("Write the assembly to a file."),dump_ir:p("Write the IR to a file.","FLYDSL_DUMP_IR"),dump_dir:(0,_.uK)(l.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:p("S\
how how rewriting changes the syntax tree."),log_level:(0,_.uK)((0,l.Yq)(["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least severe message to log."),log_to_file:(0,_.uK)(l.Yj,"","A file to log t\
o."),log_to_console:p("Log to the console."),print_origin_ir:p("Show the IR before the first pass."),print_after_all:p("Show the IR after every MLIR pass."),enable_debug_info:p("Put debug information \
into compiled code."),enable_verifier:(0,_.uK)(l.zM,true,"Run the IR verifier."),show_stacktrace:p("Show the full stack trace of an error."),max_loc_depth:(0,_.uK)((0,l.nd)({min:1}),5,"How many frames\
 a source location keeps.")}},runtime:{options:{kind:(0,_.uK)(l.Yj,"rocm","The device runtime. It has to match the backend."),cache_dir:(0,_.uK)(l.Yj,"~/.flydsl/cache","Where compiled kernels are kept\
."),enable_cache:(0,_.uK)(l.zM,true,"Keep compiled kernels."),run_only:p("Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,_.uK)(l.Yj,"","Where tuned configurations are kept.")}}}};
const I=/^(?:gfx[\da-f]+\S*)?$/;function m({type:o,variable:n},d){if(n==="ARCH")return I.test(d)?void 0:"takes it for the GPU architecture";const i=o.parse(d);if(o===l.zM){const g=/^(?:1|true|yes|on)$/i.
test(d);return d===""||i===g?void 0:"reads it as false"}const f=i instanceof R.HR||typeof i==="string"&&i!==d;return f?`rejects it (it takes ${o.label})`:void 0}function u(o,n){if(o.toLowerCase()!=="a\
uto")return o;const d=n.filter(f=>D.T.spellArch(f));const[i]=d;if(i&&d.length===1)return i;return new R.HR(`auto needs exactly one AMD architecture, but there ${i?`are ${(0,M.KE)(d)}`:"is none"}`)}function a(o,n){
const[d,i]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(f=>n.get(f)??"rocm");if(d?.toLowerCase()!==i?.toLowerCase()){o.fail("flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flyds\
l.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const f of(0,_.Bq)({groups:{flydsl:P}})){const g=o.machine.variables[f.variable];const v=g!==void 0&&g===n.get(f.variable)?m(f,g):void 0;if(v){
o.warn(`The job has ${f.variable}=${(0,M.TL)(g??"")}, and FlyDSL ${v}.`,`Set the option ${f.path}.`)}}}}),9628:(function(T,S,r){r.d(S,{Bz:function(){return I},EA:function(){return P},Zy:function(){return D},
ll:function(){return p},mY:function(){return l}});var R=r(5324);var M=r(6906);const _=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function l({files:m},u){return _.test(u)||
_.test(m.realPath(u))}function D(m,u){const[a=[],o=[]]=[m,u].map(d=>(d.match(/\d+/g)??[]).map(Number));const n=a.findIndex((d,i)=>d!==o[i]);return n<0?a.length-o.length:(a[n]??0)-(o[n]??-1)}function p(m,u,a){
return m.files.list(u).filter(o=>a.test(o)).sort((o,n)=>D(n,o)).map(o=>(0,M.wG)(m).join(u,o))}function P(m,u){const a=(0,M.wG)(m.machine);return u.flatMap(o=>{const n=m.variable(o);if(n===void 0)return[];
if(a.isAbsolute(n)&&m.machine.files.isFolder(n)){return{root:a.resolve(n),source:o}}const d=n.includes(a.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";m.fail(`${o}=${(0,
R.TL)(n)} is not the full path of a folder that exists.`,d);return[]})}function I(m,[u,...a]){const{files:o}=m.machine;const n=u&&a.find(({root:d})=>o.realPath(d)!==o.realPath(u.root));if(!n)return;m.
warn(`${u.source} and ${n.source} name different toolkits, ${u.root} and ${n.root}. The first is used for what the job leaves unset.`,"Set only one of them.")}}),5512:(function(T,S,r){r.d(S,{BX:function(){
return _},P$:function(){return M},hR:function(){return R}});function R(l,D){const p=l.filter(({uuid:P})=>P?.toLowerCase().startsWith(D.toLowerCase()));return p.length===1?p[0]:void 0}function M(l,D){const p=[];
for(const P of l.split(",")){const I=D(P);if(I===void 0)break;p.push(I)}return p}function _(l){return/^(?:|-1|none|void|NoDevFiles)$/i.test(l.trim())}}),7158:(function(T,S,r){r.d(S,{P:function(){return u},
s:function(){return I}});var R=r(2869);var M=r(3342);var _=r(5324);var l=r(6092);var D=r(4903);var p=r(2801);const P=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function I({config:a,configFile:o}){const n=[{flydsl:p.jD},a["option-groups"]].flatMap(f=>(0,D.Bq)({groups:f}));const d=new Set;const i=n.flatMap(({path:f,variable:g})=>{const v=[f,g].find(K=>d.has(K));
d.add(f).add(g);const L=(0,l.Bs)(g)||P.test(g);const $=v?`${v} is declared twice`:L?`${g} controls other programs, so it cannot be an option`:"";return $?(0,R.z3)("bad-config",`option-groups: ${f}: ${$}\
.`,{file:o}):[]});return{options:n,problems:i}}function m(a,o){const n=(v,L="options",$)=>(0,R.z3)("bad-usage",v.about(L),{hint:$});const d=a.indexOf("=");if(d<0)return n(new M.HR(`${(0,_.TL)(a)} is n\
ot name=value`));const i=a.slice(0,d).trim();const f=o.find(({path:v,variable:L})=>i===v||i===L);if(!f){const v=(0,_.kp)(i,o.flatMap(({path:L,variable:$})=>[L,$]));return n(new M.HR(`there is no optio\
n ${(0,_.TL)(i)}`,v),"options","`cmake-rig options` lists them.")}const g=f.type.parse(a.slice(d+1).trim());return g instanceof M.HR?n(g,`options: ${f.path}`):{option:f,value:f.type.format(g)}}function u(a,o){
const n=a.map(d=>m(d,o));return{settings:n.filter(d=>"option"in d),problems:n.filter(d=>"severity"in d)}}}),3807:(function(T,S,r){r.d(S,{d:function(){return R}});function R(M){return M.flatMap(({arch:_})=>_??
[])}}),3059:(function(T,S,r){r.d(S,{Pf:function(){return a},RY:function(){return u},mK:function(){return P}});var R=r(1421);var M=r.n(R);var _=r(8500);var l=r.n(_);var D=r(1650);var p=r(7321);const P=process.
platform!=="win32";const I=2e3;function m({code:o,message:n}){return{status:void 0,startError:o??n}}class u{exit;process;hasEnded=false;constructor(n,d,i){const{cwd:f,variables:g,stdio:v,isForeground:L}=i;
try{const $=(0,R.spawn)(n,d,{cwd:f,env:g,stdio:v,detached:P&&!L});this.process=$;this.exit=new Promise(K=>{$.on("error",C=>{K(m(C))});$.on("exit",(C,w)=>{K(w?{status:void 0,signal:w}:{status:C??1})})})}catch($){
if(!(0,D.Or)($))throw $;this.exit=Promise.resolve(m($))}}get pid(){return this.process?.pid}get input(){return this.process?.stdin??void 0}get outputs(){return[this.process?.stdout,this.process?.stderr].
flatMap(n=>n??[])}signal(n){this.process?.kill(n)}isRunning(){this.hasEnded||=!this.signalGroup(0);return!this.hasEnded}async stop(){if(P&&this.isRunning())this.signalGroup("SIGTERM");const n=Date.now()+
(P?I:0);while(this.isRunning()&&Date.now()<n)await(0,_.setTimeout)(20);this.kill()}kill(){if(this.pid===void 0||!this.isRunning())return;if(!P)(0,R.spawnSync)("taskkill",["/T","/F","/PID",String(this.
pid)]);const n=(0,p.A)(this.pid);this.signalGroup("SIGKILL");for(const d of n)(0,D.CD)(()=>process.kill(d,"SIGKILL"))}abandon(){for(const n of this.outputs)n.destroy();this.process?.unref()}signalGroup(n){
const{pid:d}=this;if(d===void 0)return false;return(0,D.CD)(()=>process.kill(P?-d:d,n))??false}}function a(o,n){for(const d of o)process.on(d,n);return()=>{for(const d of o)process.off(d,n)}}}),6906:(function(T,S,r){
r.d(S,{Kp:function(){return d},wG:function(){return a},kX:function(){return o},g8:function(){return u},K7:function(){return n}});var R=r(6760);var M=r.n(R);var _=r(1650);var l=r(968);var D=r(2127);;const p=20;
const P=4e6;const I=(0,l.RZ)(()=>new D.D);async function m(i,f,{cwd:g,variables:v,seconds:L=p}){const $=new AbortController;const K=setTimeout(()=>{$.abort(`it did not answer within ${L} seconds`)},L*
1e3);const C={cwd:g,variables:v,stopSignal:$.signal,mostCharacters:P};const w=await I().capture(i,f,C);clearTimeout(K);return w};function u(i){return{platform:process.platform,cwd:i,variables:process.
env,files:_.aq,probe:(f,g,v)=>m(f,g,{cwd:i,variables:v})}}function a({platform:i}){return i==="win32"?M().win32:M().posix}function o({platform:i},f){return i==="win32"&&!/\.exe$/i.test(f)?`${f}.exe`:f}
function n(i,f){const g=a(i);return(i.variables.PATH??i.variables.Path??"").split(g.delimiter).filter(v=>g.isAbsolute(v)).map(v=>g.join(v,o(i,f))).find(v=>i.files.isProgram(v))}function d(i,f){const g=a(
i);if(g.basename(f)===f)return n(i,f);const v=g.resolve(i.cwd,f);return[v,o(i,v)].find(L=>i.files.isProgram(L))}}),7321:(function(T,S,r){r.d(S,{A:function(){return l},C:function(){return D}});var R=r(
968);var M=r(1650);function _(){return M.aq.list("/proc").filter(p=>/^\d+$/.test(p)).map(p=>{const P=M.aq.read(`/proc/${p}/stat`)??"";const[,I,,m]=P.slice(P.lastIndexOf(")")+2).split(" ");return{pid:Number(
p),parent:Number(I),session:Number(m)}})}function l(p){const P=_();const I=(0,R.$z)(P,({parent:u})=>u);const m=new Set(P.filter(({session:u})=>u===p));for(const{pid:u}of m)for(const a of I.get(u)??[])
m.add(a);return[...m].map(({pid:u})=>u)}function D(){const p=/^Cpus_allowed_list:(.*)/m.exec(M.aq.read("/proc/self/status")??"")?.[1]??"";return[...p.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,P,I=P])=>Array.
from({length:Number(I)-Number(P)+1},(m,u)=>Number(P)+u))}}),2127:(function(T,S,r){r.d(S,{D:function(){return m}});var R=r(7598);var M=r.n(R);var _=r(7030);var l=r.n(_);var D=r(3059);const p=`mark=$1 p\
arent=$2 groups=' '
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
`;const P=1e3;function I(u){return{status:void 0,stdout:"",stderr:u}}class m{watchdog;lingering=new Set;timer;mark;constructor({findsDaemons:a=false}={}){this.mark=a?String((0,R.randomInt)(2**30,2**31)):
"";if(D.mK){const o=["-c",p,"cmake-rig-watchdog",this.mark,String(process.pid)];const n=["pipe","ignore","ignore"];this.watchdog=new D.RY("/bin/sh",o,{cwd:"/",variables:{},stdio:n});this.watchdog.abandon();
const{input:d}=this.watchdog;if(d instanceof _.Socket)d.on("error",()=>void 0).unref()}this.timer=setInterval(()=>{for(const o of this.lingering)this.forgetIfEnded(o)},P).unref()}static async ofDaemons(){
const a=new m({findsDaemons:true});if(process.platform==="linux"){const o=`--locks=${a.mark}:`;await a.runSystemProgram("prlimit",["--pid",String(process.pid),o])}return a}start(a,o,n){const d=this.mark?
{...n.variables,[`CMAKE_RIG_RUN_${this.mark}`]:"1"}:n.variables;const i=new D.RY(a,o,{...n,variables:d});if(i.pid!==void 0){this.watchdog?.input?.write(`add ${i.pid}
`);void i.exit.then(()=>{this.lingering.add(i);this.forgetIfEnded(i)})}return i}capture(a,o,{cwd:n,variables:d,stopSignal:i,mostCharacters:f=Infinity}){if(i?.aborted)return Promise.resolve(I(String(i.
reason)));const g=this.start(a,o,{cwd:n,variables:d,stdio:["ignore","pipe","pipe"]});return new Promise(v=>{const L=C=>{g.kill();g.abandon();v(I(C))};const $=()=>{L(String(i?.reason))};const K=C=>new Promise(
w=>{let y="";C.setEncoding("utf8").on("data",U=>{y+=U;if(y.length>f)L("it does not stop printing")});C.on("close",()=>{w(y)})});i?.addEventListener("abort",$);void Promise.all([g.exit,...g.outputs.map(
K)]).then(([C,w="",y=""])=>{i?.removeEventListener("abort",$);if(C.startError)v(I(`it cannot be started (${C.startError})`));else if(C.signal)v(I(`it died of ${C.signal}`));else v({...C,stdout:w,stderr:y})})})}runSystemProgram(a,o){
const n=["-c",'command -p "$@"',"sh",a,...o];return this.capture("/bin/sh",n,{cwd:"/",variables:{}})}async close(){this.watchdog?.input?.end();this.timer.ref();await this.watchdog?.exit;clearInterval(
this.timer)}forgetIfEnded(a){if(a.isRunning())return;this.lingering.delete(a);this.watchdog?.input?.write(`remove ${String(a.pid)}
`)}}})};;
