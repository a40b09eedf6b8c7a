"use strict";exports.id=39;exports.ids=[39];exports.modules={3039:(function(Y,G,m){m.d(G,{prepareEnvironment:function(){return Kt},j:function(){return Vt}});var C=m(2869);var _=m(3342);var D=m(8390);var P=m(968);var p=m(
6906);var M=m(6092);var H=m(578);var g=m(5324);;const d=new _.HR(`it names more than the limit of ${H.b.hosts} hosts`);const b=1024;function f(n){const[,e,t=e]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(n)??
[];const o=Number(t)-Number(e)+1;return e&&o>0?{first:Number(e),count:o,width:e.length}:new _.HR(`${(0,g.TL)(n)} is not a number or a rising range`)}function R(n){if(n.replace(/\[[^\]]*\]/g,"0").length>
b){return new _.HR(`a name is longer than ${b} characters`)}return(0,_.bg)(n.match(/\[[^\]]*\]|[^[]+/g)??[],e=>e.startsWith("[")?(0,_.bg)(e.slice(1,-1).split(","),f):e)}function O(n){return typeof n===
"string"?1:n.reduce((e,{count:t})=>e+t,0)}function E(n){if(typeof n==="string")return[n];return n.flatMap(({first:e,count:t,width:o})=>Array.from({length:t},(i,s)=>String(e+s).padStart(o,"0")))}function u(n){
const e=n.findLastIndex(t=>typeof t!=="string");return n.map(E).reduce((t,o,i)=>i===e?t.flatMap(s=>o.map(r=>s+r)):o.flatMap(s=>t.map(r=>r+s)),[""])}function l(n){if(/[[\]]/.test(n.replace(/\[[^[\]]*\]/g,
""))){return new _.HR("its brackets are not in pairs, or are nested")}const e=(0,_.bg)(n.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],R);if(e instanceof _.HR)return e;const t=e.reduce((o,i)=>o+i.reduce((s,r)=>s*
O(r),1),0);return t>H.b.hosts?d:e.flatMap(u)};const I=new Set(["NGC_JOB_ID","NGC_ARRAY_SIZE","NGC_GPUS_PER_NODE","SLURM_JOB_ID","SLURM_JOBID","SLURM_JOB_USER","SLURM_JOB_PARTITION","SLURM_JOB_NAME","S\
LURM_JOB_NODELIST","SLURM_NNODES","SLURM_LOG_DIR","SLURMD_NODENAME"]);const v=15e3;const T=29500;function U(n,...e){return e.map(t=>n.value(t)).find(Boolean)}function L(n,e,t){const o=Object.entries(n).
map(([a,c=""])=>[a,c]);const i=o.flatMap(([a,c])=>(0,M.n0)(a)&&c.length>=6?c:[]);const s=(a,c)=>!(0,M.n0)(a)&&!t.includes(a)&&!/:\/\/[^/\s]*@/.test(c)&&!(c.includes("=")&&(/EXPORT|ENV/.test(a)||(0,M.n0)(
c)))&&!i.some(h=>c.includes(h));const r=o.filter(([a,c])=>e(a)&&s(a,c));return Object.fromEntries(r.sort(([a],[c])=>(0,P.n6)(a,c)))}function F(n,e,t){const o=e.find(r=>n.value(r))??"";const i=l(n.value(
o)??"");if(!(i instanceof _.HR))return i;const s=i.about(`${o} is not a host list`);if(t)n.fail(s);else n.doubt(s);return[]}function W(n,e,t){const{variables:o}=n.machine;const i=e["cluster-info"];const s=U(
n,"SLURM_JOB_ID","SLURM_JOBID")?"slurm":n.value("NGC_ARRAY_SIZE")?"ngc":"local";const r=s==="slurm"?F(n,["SLURM_JOB_NODELIST","SLURM_NODELIST"],e.rendezvous):[];const a=A=>I.has(A)||i!=="basic"&&/^(?:SLURMD?|NGC)_/.
test(A);const c=L(o,a,t);const h=i==="all"?Object.keys(o).filter(A=>!(A in c)).sort(P.n6):void 0;return{kind:s,hosts:r,variables:c,otherNames:h}}function X(n,e,{kind:t,hosts:o},i){const s=(...A)=>U(n,
...A);const r=Number(s("NGC_ARRAY_SIZE"))*Number(s("NGC_GPUS_PER_NODE"));const a={slurm:()=>({address:F(n,["SLURM_STEP_NODELIST"],true)[0]??o[0],job:s("SLURM_JOB_ID","SLURM_JOBID"),size:s("SLURM_NTASK\
S","SLURM_NPROCS"),ranks:{RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")}}),ngc:()=>({address:s("NGC_MASTER_ADDR"),job:s("NGC_JOB_ID"),size:r>0?String(r):void 0,ranks:{
NODE_RANK:s("NGC_ARRAY_INDEX")}}),local:()=>({address:"127.0.0.1",job:void 0,size:void 0,ranks:{}})}[t]();const c=a.job?.replace(/\D/g,"").slice(-4);const h=`rendezvous: ${t}`;e.offer("MASTER_ADDR",a.
address,h);e.offer("MASTER_PORT",String(c?v+Number(c):T),h);e.offer("WORLD_SIZE",a.size,h);if(i){for(const[A,$]of Object.entries(a.ranks)){e.offer(A,$,h)}}if(!e.get("MASTER_ADDR")){n.doubt(`rendezvous\
: this ${t} job does not name its first host, so MASTER_ADDR is not set.`)}}var J=m(4923);var S=m(351);var nn=m(3515);;const un="cache.cmake";const fn="gpus.json";function ln(n,e,t){return`set(${n} ${(0,
J.ce)(t)} CACHE ${e} "Set by cmake-rig" FORCE)
`}function Un({vendor:n},e,t){const{cuda:o,rocm:i}=(0,nn.Jb)(t);const s=new Set({nvidia:["WITH_GPU",...o],amd:["WITH_ROCM",...i],none:[]}[n]);const r=new Set(["WITH_GPU","WITH_ROCM",...o,...i]);const a=(0,
S.ry)(e.get("PYTORCH_ROCM_ARCH")??"",/[; ]/).join(";");const c={CMAKE_CUDA_ARCHITECTURES:e.get("CUDAARCHS"),CMAKE_HIP_ARCHITECTURES:a,GPU_TARGETS:a};return[...[...r].map(h=>ln(h,"BOOL",s.has(h)?"ON":"\
OFF")),...Object.entries(c).flatMap(([h,A])=>A?ln(h,"STRING",A):[])].join("")}function Nn({gpus:n}){const e=[{gpus:n.map((t,o)=>({id:String(o),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},
local:e},void 0,2)}
`}var x=m(7288);;const hn=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function mn({files:n},e){return hn.test(e)||hn.test(n.realPath(e))}function pn(n,e){const[t=[],o=[]]=[
n,e].map(s=>(s.match(/\d+/g)??[]).map(Number));const i=t.findIndex((s,r)=>s!==o[r]);return i<0?t.length-o.length:(t[i]??0)-(o[i]??-1)}function B(n,e,t){return n.files.list(e).filter(o=>t.test(o)).sort(
(o,i)=>pn(i,o)).map(o=>(0,p.wG)(n).join(e,o))}function tn(n,e){const t=(0,p.wG)(n.machine);return e.flatMap(o=>{const i=n.value(o);if(i===void 0)return[];if(t.isAbsolute(i)&&n.machine.files.isFolder(i)){
return{root:t.resolve(i),source:o}}const s=i.includes(t.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";n.fail(`${o}=${(0,g.TL)(i)} is not the full path of a folder tha\
t exists.`,s);return[]})}function gn(n,[e,...t]){const{files:o}=n.machine;const i=e&&t.find(({root:s})=>o.realPath(s)!==o.realPath(e.root));if(!i)return;n.doubt(`${e.source} and ${i.source} name diffe\
rent toolkits, ${e.root} and ${i.root}. The first is used for what the job leaves unset.`,"Set only one of them.")};const Hn="/usr/lib/nvidia-cuda-toolkit";function bn({machine:n},e){const t=(0,p.wG)(
n);const o=n.files.realPath(e);const i=t.dirname(o)===n.files.realPath(t.dirname(e));return i||t.basename(o)!==t.basename(e)?e:o}function Z(n,e){const{machine:t}=n;const o=(0,p.wG)(t).join(e,"bin",(0,
p.kX)(t,"nvcc"));return t.files.isProgram(o)?bn(n,o):void 0}async function Rn(n,e){const t=(0,p.wG)(n.machine);const o=bn(n,e);const{stdout:i,stderr:s}=await n.probe(o,"-v","__cmake_rig__");const r=/^#\$ TOP=(.+?)\r?$/m.
exec(`${i}
${s}`)?.[1];const a=r&&t.resolve(r).replace(/[/\\]targets[/\\][^/\\]+$/,"");const c=a&&!a.startsWith(Hn)&&Z(n,a);return c?a:t.resolve(o,"..","..")}async function Gn(n){const e=tn(n,["CUDA_HOME","CUDAT\
oolkit_ROOT"]);const t=n.value("CUDACXX");if(t){const o=(0,p.Kp)(n.machine,t)??(0,p.Kp)(n.machine,t.split(" -",1).join(""));if(!o){n.fail(`CUDACXX=${(0,g.TL)(t)} is not a program that exists.`,"Correc\
t it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(o)){e.push({root:await Rn(n,o),source:"CUDACXX"})}}gn(n,e);return[...e,...tn(n,["CUDA_PATH"])][0]}async function _n(n,e){const{machine:t}=n;const o=(0,
p.wG)(t);const i=(0,p.K7)(t,"nvcc");if(i)return{root:await Rn(n,i),source:"nvcc on PATH"};const s=n.value("CONDA_PREFIX");const r=n.value("PROGRAMFILES")??"C:\\Program Files";const a=t.platform==="win\
32"?B(t,o.join(r,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...B(t,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(s?[s,o.join(s,"Library")]:[]).map(c=>({root:c,source:"CONDA_P\
REFIX"})),...(await e()).flatMap(c=>B(t,c,/^cu\d+$/)).map(c=>({root:c,source:"pip"})),...a.map(c=>({root:c,source:"its usual folder"}))].find(({root:c})=>Z(n,c))}function jn({machine:n},e){const t=o=>n.
files.read((0,p.wG)(n).join(e,o))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(t("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(t("version.txt"))?.[1]}async function xn(n,e){const[
t,o]=await Promise.all([n.probe(e,"--version"),n.probe(e,"--list-gpu-arch")]);const i=/\bV(\d+\.\d+[\d.]*)/.exec(t.stdout)?.[1];if(!i)n.probeFailed(e,t);const s=o.stdout.match(/(?<=^compute_)\d+/gm)?.
map(Number);return{version:i,archs:s??(0,x.Sn)(i??"")}}function Bn({machine:n},e){const{files:t}=n;const o=(0,p.wG)(n);const i=[e,...B(n,o.join(e,"targets"),/-linux$/)];const s=(a,c)=>a.flatMap(h=>c.map(
A=>o.join(h,A)));const r=n.platform==="win32"?s([e],["bin/x64","bin"]):[...s([e],["lib64"]),...s(i.toReversed(),["lib"])];return{include:s(i,["include"]).find(a=>t.isFile(o.join(a,"cuda_runtime.h"))),
libraries:r.find(a=>t.list(a).some(c=>/^(?:libcudart\.so|cudart64_)/.test(c)))}}async function kn(n,e){let t=await Gn(n)??await _n(n,e);if(t&&!Z(n,t.root)&&(0,p.K7)(n.machine,"nvcc")){n.doubt(`${t.source}\
 names ${t.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);t=await _n(n,e)}if(!t)return void 0;const o=Z(n,t.root);const i=o?await xn(n,o):void 0;const s=i?.version??
jn(n,t.root);return{...t,compiler:o,version:s,archs:i?.archs,...Bn(n,t.root)}};const Fn=128*1024-1;const En="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x";function Kn(n){const e=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.
exec(n);if(!e)return new _.HR(`it is not an edit; ${En}`);const[t,o="",i,s]=e;const r=n.slice(t.length);if(!M.nN.test(o)){const a=/^[\w .-]{1,40}$/.test(o)?(0,g.TL)(o):"what stands before the =";return new _.
HR(`${a} is not a variable name; ${En}`)}if((0,M.Bs)(o))return new _.HR(`${o} belongs to the runner, and cannot be set`);if(r.includes("\0"))return new _.HR(`the value of ${o} has a NUL character`);return{
name:o,operator:s,delimiter:i,value:r}}function Vn(n,e,t){const{operator:o,value:i,delimiter:s=t}=n;if(o==="")return i;if(o==="?")return e===void 0?i:void 0;const[r,a]=[(0,D.Mc)(e,s),(0,D.Mc)(i,s)];if(e===
void 0&&(o==="-"||a.length===0))return void 0;if(o==="^")return(0,P.Am)([...a,...r]).join(s);if(o==="+")return(0,P.Am)([...r,...a]).join(s);const c=new Set(a);return r.filter(h=>!c.has(h)).join(s)}var N=m(
4903);;const j=(n,e)=>(0,N.uK)(S.zM,false,n,{variable:e});const An={groups:{compile:{options:{opt_level:(0,N.uK)((0,S.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:j("Compile k\
ernels but do not run them, which needs no GPU.","COMPILE_ONLY"),arch:(0,N.uK)(S.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,N.uK)(
S.Yj,"rocm","The compiler backend."),llvm_dir:(0,N.uK)(S.Yj,"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:j("Write the assembly to a file."),dump_ir:j("Write the IR to a\
 file.","FLYDSL_DUMP_IR"),dump_dir:(0,N.uK)(S.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:j("Show how rewriting changes the syntax tree."),log_level:(0,N.uK)((0,S.Yq)(
["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least severe message to log."),log_to_file:(0,N.uK)(S.Yj,"","A file to log to."),log_to_console:j("Log to the console."),print_origin_ir:j("Show the \
IR before the first pass."),print_after_all:j("Show the IR after every MLIR pass."),enable_debug_info:j("Put debug information into compiled code."),enable_verifier:(0,N.uK)(S.zM,true,"Run the IR veri\
fier."),show_stacktrace:j("Show the full stack trace of an error."),max_loc_depth:(0,N.uK)((0,S.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,N.uK)(S.Yj,"rocm",
"The device runtime. It has to match the backend."),cache_dir:(0,N.uK)(S.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,N.uK)(S.zM,true,"Keep compiled kernels."),run_only:j("\
Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,N.uK)(S.Yj,"","Where tuned configurations are kept.")}}}};const yn=/^(?:gfx[\da-f]+\S*)?$/;function Yn({type:n,variable:e},t){
if(e==="ARCH")return yn.test(t)?void 0:"takes it for the GPU architecture";const o=n.parse(t);if(n===S.zM){const s=/^(?:1|true|yes|on)$/i.test(t);return t===""||o===s?void 0:"reads it as false"}const i=o instanceof
_.HR||typeof o==="string"&&o!==t;return i?`rejects it (it takes ${n.label})`:void 0}function Wn(n,e){if(n.toLowerCase()!=="auto")return n;const[t]=e;if(t&&e.length===1)return t;return new _.HR(`auto n\
eeds exactly one AMD architecture, but there ${t?`are ${(0,g.KE)(e)}`:"is none"}`)}function zn(n,e){const[t,o]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(i=>e.get(i)??"rocm");if(t?.toLowerCase()!==
o?.toLowerCase()){n.fail("flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const i of(0,N.Bq)({groups:{flydsl:An}})){const s=n.
machine.variables[i.variable];const r=s!==void 0&&s===e.get(i.variable)?Yn(i,s):void 0;if(r){n.doubt(`The job has ${i.variable}=${(0,g.TL)(s??"")}, and FlyDSL ${r}.`,`Set the option ${i.path}.`)}}};const Xn={
toolkit:"no CUDA or ROCm toolkit with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function Jn({platform:n}){return n==="win32"?"PATH":n==="darw\
in"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function Zn(n,{rocm:e}){const{machine:t}=n;const o=(i,...s)=>i?s.map(r=>(0,p.wG)(t).join(i,r)):[];return[...o(n.value("ROCmVersion_DIR"),"llvm/lib","lib"),...[
e?.root??n.value("ROCM_PATH"),"/opt/rocm"].flatMap(i=>o(i,"llvm/lib","lib/llvm/lib")),...B(t,"/usr/lib",/^llvm-\d+$/).flatMap(i=>o(i,"lib"))].find(i=>t.files.isFile(`${i}/libomptarget.so`))}function Qn(n,e,t,o,i){
const s={toolkit:()=>[o.cuda?.libraries,o.rocm?.libraries],openmp:()=>[Zn(n,o)],torch:()=>[i?.libraries]};for(const r of t.toReversed()){const a=s[r]().filter(c=>c!==void 0);if(a.length===0){n.doubt(`\
library-path has ${r}, but ${Xn[r]}.`)}for(const c of a.filter(h=>!mn(n.machine,h))){e.prepend(Jn(n.machine),c,`library-path: ${r}`)}}}function qn(n,e,t){const o=(0,D.Mc)(e.get("LD_LIBRARY_PATH"),":");
for(const i of(0,D.Mc)(n.value("LD_LIBRARY_PATH"),":").filter(s=>o.includes(s))){const s=/\/cuda-(\d+\.\d+)\//.exec(`${i}/ ${n.machine.files.realPath(i)}/`)?.[1];if(/\/stubs\/?$/.test(i)){n.doubt(`LD_\
LIBRARY_PATH has ${i}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${i}`)}else if(s&&t?.cudaVersion&&pn(s,t.cudaVersion)<0){n.
doubt(`LD_LIBRARY_PATH has ${i}, which is older than torch's CUDA ${t.cudaVersion} and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH-=${i}`)}}};const nt=["CUDA_VISIBLE_DEVICES","\
HIP_VISIBLE_DEVICES","ROCR_VISIBLE_DEVICES"];function Q(n,e){const t=n.filter(({uuid:o})=>o?.toLowerCase().startsWith(e.toLowerCase()));return t.length===1?t[0]:void 0}function en(n,e){const t=[];for(const o of n.
split(",")){const i=e(o);if(i===void 0)break;t.push(i)}return t}function on(n){return!/^\s*(?:GPU|MIG)-/.test(n)}function tt(n,e,t){const o=on(n);const i=en(n,s=>{if(!o)return on(s)?void 0:t(s.trim());
return e[Number.parseInt(s,10)]});return new Set(i).size===i.length?i:[]}function et(n,e){const t=new Set;return en(n,o=>{const i=o.trim();const s=/^\d+$/.test(i)?e[Number(i)]:/^GPU-./i.test(i)?Q(e,i):
void 0;if(!s||t.has(s))return void 0;t.add(s);return s})}function ot(n,e){const t=o=>o.startsWith("GPU-")?Q(e,o):/^(?:0|[1-9]\d*)$/.test(o)?e[Number(o)]:void 0;return[...new Set(en(n,t))]}function On(n){
return/^(?:|-1|none|void|NoDevFiles)$/i.test(n.trim())};const it=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in ("torch", "nvidia"):
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function st(n){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(n)}async function rt(n,e){const{machine:t}=n;const o=(0,p.wG)(t);const i=n.value("PYTHONPATH")?.
split(o.delimiter).filter($=>o.isAbsolute($));const s={...t.variables,PYTHONPATH:i?.join(o.delimiter),PYTHONIOENCODING:"utf-8"};const r=await t.probe(e,["-c",it],s);if(!/^cmake-rig done\r?$/m.test(r.stdout)){
n.probeFailed(e,r);return void 0}const a=$=>r.stdout.match(new RegExp(`(?<=^cmake-rig ${$} ).+`,"gm"))??[];const c=a("torch").find($=>t.files.isFolder(o.join($,"lib")));const h=c?t.files.read(o.join(c,
"version.py"))??"":"";const A=/^cuda\b.*= *['"]([\d.]+)/m.exec(h)?.[1];return{torch:c?{libraries:o.join(c,"lib"),cudaVersion:A}:void 0,nvidia:a("nvidia")}};const at=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function ct({config:n,configFile:e}){const t=[{flydsl:An},n["option-groups"]].flatMap(s=>(0,N.Bq)({groups:s}));const o=new Set;const i=t.flatMap(({path:s,variable:r})=>{const a=[s,r].find(A=>o.has(A));
o.add(s).add(r);const c=(0,M.Bs)(r)||at.test(r);const h=a?`${a} is declared twice`:c?`${r} controls other programs, so it cannot be an option`:"";return h?(0,C.z3)("bad-config",`option-groups: ${s}: ${h}\
.`,{file:e}):[]});return{options:t,problems:i}}function dt(n,e){const t=(a,c="options",h)=>(0,C.z3)("bad-usage",a.about(c),{hint:h});const o=n.indexOf("=");if(o<0)return t(new _.HR(`${(0,g.TL)(n)} is \
not name=value`));const i=n.slice(0,o).trim();const s=e.find(({path:a,variable:c})=>i===a||i===c);if(!s){const a=(0,g.kp)(i,e.flatMap(({path:c,variable:h})=>[c,h]));return t(new _.HR(`there is no opti\
on ${(0,g.TL)(i)}`,a),"options","`cmake-rig options` lists them.")}const r=s.type.parse(n.slice(o+1).trim());return r instanceof _.HR?t(r,`options: ${s.path}`):{option:s,value:s.type.format(r)}}function ut(n,e){
const t=n.map(o=>dt(o,e));return{settings:t.filter(o=>"option"in o),problems:t.filter(o=>"severity"in o)}};function ft(n,e){const{settings:t,command:[o=""]=[]}=e;const i=ct(e);const s=ut(t.options,i.options);
const r=[...i.problems,...s.problems];const a=(y,k)=>{if(!(k instanceof _.HR))return k;r.push((0,C.z3)("bad-usage",k.about(y)));return void 0};const c=t.variables.flatMap((y,k)=>a(`variables, item ${k+
1}`,Kn(y))??[]);const h=t["gpu-archs"].length>0?a("gpu-archs",(0,x.TR)(t["gpu-archs"])):void 0;const A=t["gpu-vendor"];if(h&&A!=="auto"&&A!==h.vendor){a("gpu-archs",new _.HR(`they are ${h.vendor}'s, b\
ut gpu-vendor is ${A}`))}const $=st(o)?(0,p.Kp)(n,o):void 0;const w=t.python;const K=w&&a("python",(0,p.Kp)(n,w)??new _.HR(`there is no program ${(0,g.TL)(w)}`));if(!w&&!$&&t["library-path"].includes(
"torch")){a("library-path",new _.HR("torch needs the python input, to know whose torch is meant"))}if(r.length>0)return r;const dn=$??K;return{...e,vendor:h?.vendor??A,archs:h,python:dn,runsPython:!!$,
options:s.settings,edits:c}};function In({machine:n},e){const t=o=>n.files.read((0,p.wG)(n).join(e,".info",o));return/^\d+(?:\.\d+)+/.exec(t("version-rocm")??t("version")??"")?.[0]}function lt(n){const{
machine:e}=n;const t=(0,p.wG)(e);const o=(0,p.K7)(e,"hipcc");if(o){const c=t.resolve(e.files.realPath(o),"..","..").replace(/[/\\]hip$/,"");return{root:c,source:"hipcc on PATH"}}const i=n.value("PROGR\
AMFILES")??"C:\\Program Files";const s=e.platform==="win32"?B(e,t.join(i,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...B(e,"/opt/rocm",/^core-\d/),...B(e,"/opt",/^rocm-\d/)];const r=c=>e.files.
list(t.join(c,"bin")).some(h=>h.startsWith("hipcc"));const a=s.find(c=>In(n,c)??r(c));return a?{root:a,source:"its usual folder"}:void 0}function ht(n){const{machine:e}=n;const t=e.platform==="win32";
const o=tn(n,["ROCM_HOME","ROCM_PATH",...t?["HIP_PATH"]:[]]);gn(n,o);const i=o[0]??lt(n);if(!i)return void 0;const s=(0,p.wG)(e).join(i.root,t?"bin":"lib");return{...i,version:In(n,i.root),libraries:e.
files.isFolder(s)?s:void 0}}var mt=m(7975);;class z{machine;diagnostics=[];constructor(e){this.machine=e}value(e){return this.machine.variables[(0,D.Ew)(this.machine,e)]||void 0}probe(e,...t){return this.
machine.probe(e,t,this.machine.variables)}fail(e,t){this.diagnostics.push((0,C.z3)("bad-environment",e,{hint:t}))}doubt(e,t){this.diagnostics.push((0,C.$e)("doubtful-environment",e,{hint:t}))}note(e){
this.diagnostics.push((0,C.lm)("doubtful-environment",e))}probeFailed(e,{status:t,stdout:o,stderr:i},s){const r=(0,mt.stripVTControlCharacters)(`${i}
${o}`).trim().split("\n",2).join(" ");const a=t===void 0?i:`it ${t===0?"printed":`exited with ${t} and printed`} ${(0,g.TL)(r)}`;this.diagnostics.push((0,C.$e)("probe-failed",`${e} gave no usable answ\
er: ${a}.`,{hint:s}))}};function sn(n){return n.flatMap(({arch:e})=>e??[])};const pt=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/nodes"];const q="HSA_OVERRIDE_GFX_VERSI\
ON";function vn(n,e,t){return`gfx${n}${e.toString(16)}${t.toString(16)}`}function Dn(n,e){const t=n.value(`${q}_${e}`)??n.value(q);const[o,i=0,s=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(t??"")?.slice(1).map(Number)??
[];return o===void 0?void 0:vn(o,i,s)}function gt(n,e,t){const o=n.machine.files.read(`${e}/${t}/properties`)??"";const i=c=>new RegExp(`^${c} (\\d+)$`,"m").exec(o)?.[1]??"0";const s=Number(i("gfx_tar\
get_version"));if(s===0||i("simd_count")==="0")return void 0;const r=vn(Math.floor(s/1e4),Math.floor(s/100)%100,s%100);const a=BigInt(i("unique_id"));return{name:`AMD ${r}`,arch:Dn(n,t)??r,uuid:a===0n?
void 0:`GPU-${a.toString(16).padStart(16,"0")}`,device:`/dev/dri/renderD${i("drm_render_minor")}`}}function bt(n){const{files:e}=n.machine;const t=pt.find(s=>e.isFolder(s));if(!t)return void 0;const o=e.
list(t).filter(s=>/^\d+$/.test(s)).sort((s,r)=>Number(s)-Number(r)).flatMap(s=>gt(n,t,s)??[]);if(o.length===0)return void 0;const i=e.canOpen("/dev/kfd")?o.filter(({device:s})=>e.canOpen(s)):[];if(i.length===
0){n.doubt(`The kernel lists ${(0,g.hS)(o.length,"AMD GPU")}, but this user can open none.`,"It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.")}return i.map(({name:s,arch:r,uuid:a})=>({
name:s,arch:r,uuid:a}))}function Rt(n){return n.split(/^Agent \d+/m).flatMap(e=>{const t=s=>new RegExp(`^ *${s}: +(\\S.*)$`,"m").exec(e)?.[1]?.trim();const o=/^gfx[\da-f]+$/.exec(t("Name")??"")?.[0];const i=/^GPU-[\da-f]+$/.
exec(t("Uuid")??"")?.[0];return o&&o!=="gfx000"?{name:t("Marketing Name")??`AMD ${o}`,arch:o,uuid:i}:[]})}async function _t(n){const{machine:e}=n;const t=[n.value("ROCM_HOME"),n.value("ROCM_PATH"),"/o\
pt/rocm"];const o=(0,p.K7)(e,"rocminfo")??t.flatMap(s=>s?(0,p.wG)(e).join(s,"bin/rocminfo"):[]).find(s=>e.files.isProgram(s));if(!o)return void 0;const i=await e.probe(o,[],{...e.variables,ROCR_VISIBLE_DEVICES:void 0});
if(i.status===0&&/^Agent \d/m.test(i.stdout))return Rt(i.stdout);n.probeFailed("rocminfo",i,"The AMD driver may be broken or not loaded.");return void 0}function Et(n,e){const{variables:t}=n.machine;const o=t.
HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[i,s]=[t.ROCR_VISIBLE_DEVICES,t[o]];const r=i===void 0?[...e]:et(i,e);const a=s===void 0?r:ot(s,r);if(a.length===0){const[
c,h=""]=r.length===0?["ROCR_VISIBLE_DEVICES",i]:[o,s];const A=`${c}=${(0,g.TL)(h)} hides all ${(0,g.hS)(e.length,"AMD GPU")}.`;const $=`${o} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so s\
et only one of them.`;if(On(h))n.note(A);else n.doubt(A,i!==void 0&&r.length>0?$:void 0)}return a}function At(n,e){for(const[t,o=""]of Object.entries(n.machine.variables)){if(!t.startsWith(q))continue;
const i=Dn(n,t.slice(q.length+1));if(!i){n.doubt(`${t}=${(0,g.TL)(o)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else{n.doubt(`${t}=${o} makes ROCm treat ${e[0]?.name??"a GPU"} as ${i}\
, so that is what is built for.`)}}}async function Ot(n){const e=bt(n);const t=e??await _t(n)??[];if(t.length===0)return void 0;At(n,t);const o=Et(n,t.map((i,s)=>({...i,id:String(s)})));return{vendor:"\
amd",visible:o,archs:sn(o),source:e?"KFD topology":"rocminfo"}};const It="/usr/lib/wsl/lib/nvidia-smi";const Cn=["index","uuid","compute_cap","driver_version","memory.total","name"];const Sn={badArgument:2,
noDevices:6};function $n(n,e,t){return n.probe(e,`--query-gpu=${t.join(",")}`,"--format=csv,noheader,nounits")}function vt(n,e){return n.split("\n").flatMap(t=>{const o=t.split(",").map(r=>r.trim());const i=(r,a)=>a.
exec(o[e.indexOf(r)]??"")?.[0];if(o.length<e.length||!i("index",/^\d+$/))return[];const s=i("memory.total",/^\d+/);return{id:i("index",/^\d+$/),name:o.slice(e.length-1).join(", "),uuid:i("uuid",/^GPU-[\w-]+$/),
arch:i("compute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),memoryMiB:s?Number(s):void 0,driver:i("driver_version",/^\d+(?:\.\d+)+$/),instances:[]}})}function Dt(n,e){let t;for(const o of e.split("\n")){const i=/^GPU (\d+):/.
exec(o)?.[1];if(i)t=n[Number(i)];const[,s,r]=/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/.exec(o)??[];if(s){t?.instances.push({name:`${t.name} MIG ${s}`,arch:t.arch,uuid:r,id:r})}}}async function Ct(n,e){const t=n.
probe(e,"-L");let o=Cn;let i=await $n(n,e,o);if(i.status===Sn.badArgument){o=Cn.filter(a=>a!=="compute_cap");i=await $n(n,e,o)}const s=vt(i.stdout,o);const r=i.status===Sn.noDevices||i.status===0&&/^(?:No devices.*)?$/.
test(i.stdout.trim());if(!r&&(i.status!==0||s.length===0)){n.probeFailed("nvidia-smi",i,"The NVIDIA driver may be broken or not loaded.")}Dt(s,(await t).stdout);return s}function St(n,e){if(e===void 0){
return n.flatMap(i=>i.instances.length>0?i.instances:i)}const t=i=>i.instances[0]??i;const o=n.flatMap(i=>i.instances);return tt(e,n.map(t),(0,P.x)(i=>{const s=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(i)?.[1];
const r=Q(n,s??i);return Q(o,i)??(r&&(s?{...t(r),uuid:i}:t(r)))}))}async function $t(n){const{machine:e}=n;const t=(0,p.K7)(e,"nvidia-smi")??[It].find(a=>e.files.isProgram(a));const o=t?await Ct(n,t):
[];if(o.length===0)return void 0;const i=e.variables.CUDA_VISIBLE_DEVICES;const s=St(o,i);let r=sn(s);if(i!==void 0&&s.length===0){const a=`CUDA_VISIBLE_DEVICES=${(0,g.TL)(i)} hides all ${(0,g.hS)(o.length,
"NVIDIA GPU")}.`;if(On(i))n.note(a);else{n.doubt(a,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}else if(i!==void 0&&on(i)&&s.length<o.length){const a=(0,P.Am)(
sn(o));if(a.length>1&&e.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"){r=a;n.doubt(`The GPUs differ, so CUDA_VISIBLE_DEVICES=${(0,g.TL)(i)} may mean any of them. All their architectures are built for.`,"\
Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}}return{vendor:"nvidia",visible:s.map(({name:a,arch:c,uuid:h,memoryMiB:A,id:$},w)=>({name:a,arch:c,uuid:h,memoryMiB:A,id:i?.split(",")[w]?.
trim()??$})),archs:r,source:"nvidia-smi",driver:o[0]?.driver}};async function Pt(n,e){const t=new z(n.machine);const[o,i]=await Promise.all([e==="auto"||e==="nvidia"?$t(n):void 0,e==="auto"||e==="amd"?
Ot(t):void 0]);if(o?.visible.length)return o;n.diagnostics.push(...t.diagnostics);return i?.visible.length?i:void 0}async function wt(n,e){const t=await Pt(n,e.vendor);const o=t?.visible??[];const{archs:i}=e;
const s=e.settings["min-gpus"];if(o.length<s){const r=e.vendor==="auto"?"":` (gpu-vendor is ${e.vendor})`;const a=`min-gpus is ${s}, but this job can see ${(0,g.hS)(o.length,"GPU")}${r}.`;n.diagnostics.
push((0,C.z3)("too-few-gpus",a))}if(!i&&o.some(({arch:r})=>!r)){n.doubt("The driver does not tell the architecture of every GPU. Drivers before 510 cannot.","Give gpu-archs.")}return{vendor:i?.vendor??
t?.vendor??"none",gpus:o,archs:(0,x.I2)(i?.archs??t?.archs??[]),isRequested:i!==void 0,source:t?.source??"gpu-archs",driver:t?.driver}};const Mt=new Map([[11,450],[12,525],[13,580]]);function Pn({machine:n},e,t,o){
if(!n.files.isFolder(t)||mn(n,t))return;e.offerOnPath(t,o,`the toolkit's ${o}`)}function Tt(n,e,{cuda:t,rocm:o}){const i=(0,p.wG)(n.machine);if(t){for(const s of["CUDA_HOME","CUDA_PATH","CUDAToolkit_R\
OOT"]){e.offer(s,t.root,t.source)}e.offer("CUDACXX",t.compiler,t.source);if(t.compiler)Pn(n,e,i.dirname(t.compiler),"nvcc")}if(o){const s=["ROCM_PATH","ROCM_HOME",...n.machine.platform==="win32"?["HIP\
_PATH"]:[]];for(const r of s)e.offer(r,o.root,o.source);Pn(n,e,i.join(o.root,"bin"),"hipcc")}}function Lt(n,e,t){const o=t?.archs;if(!o)return[...e];return e.flatMap(i=>{const s=(0,x.$J)(o,i);const r=`\
CUDA ${t.version??t.root} cannot compile for architecture ${i.number}`;if(!s)n.doubt(`${r}, so it is left out.`,"That GPU needs an older toolkit.");else if(s!==i){n.doubt(`${r}, so ${s.number} with PT\
X stands in for it.`,"The driver then compiles kernels at start-up. A newer toolkit avoids that.")}return s??[]})}function Ut(n,{driver:e},t){const o=Mt.get(Number.parseInt(t?.version??"",10))??0;if(!e||
Number.parseInt(e,10)>=o)return;n.doubt(`CUDA ${t?.version??""} needs driver ${o} or later, but the driver is ${e}.`,"Its programs run only with a forward-compatibility package.")}function rn(n,e,t,o,i){
const s=(0,x.I2)(i);const r=s.join(";");if(t.isRequested){if(r)e.set(o,r,"gpu-archs",r);return}e.offer(o,r,t.source);const a=n.value(o);if(!a||/^(?:native|all|all-major)$/.test(a))return;const c=$=>/^(?:gfx[\da-f]+|[\d.]+)/.
exec($)?.[0]??$;const h=a.split(/[; ]/).map(c);const A=s.filter($=>!h.includes(c($)));if(A.length===0)return;n.doubt(`The job's ${o}=${(0,g.TL)(a)} is kept, but lacks ${(0,g.KE)(A)} for the GPUs here.`,
"Unset it, or give gpu-archs.")}function Nt(n,e,t,{cuda:o}){if(t.vendor==="amd"){rn(n,e,t,"PYTORCH_ROCM_ARCH",t.archs)}if(t.vendor!=="nvidia")return;const i=Lt(n,t.archs.flatMap(r=>(0,x.DU)(r)??[]),o);
if(t.isRequested&&i.length===0){n.fail("gpu-archs: the toolkit can compile for none of them.")}const s=i.map(x.wS);rn(n,e,t,"CUDAARCHS",i.map(x.FF));rn(n,e,t,"TORCH_CUDA_ARCH_LIST",s.filter(r=>!s.includes(
`${r}+PTX`)));Ut(n,t,o)};const Ht=/^(?:(?:CUDA|ROCM)_(?:HOME|PATH)|CUDAToolkit_ROOT)$/;function wn(n,e,t){for(const o of t){const i=Vn(o,n.get(o.name),(0,p.wG)(e).delimiter);if(i!==void 0)n.set(o.name,
i,"variables",void 0)}}function Gt(n,{edits:e,settings:t}){const o=new D.iC(n,n.variables,t.preserve);wn(o,n,e);const i=[...nt,"CUDA_DEVICE_ORDER"].map(r=>[r,o.get(r)]);const s=e.filter(({name:r,operator:a})=>a===
""&&Ht.test(r)).map(({name:r})=>[(0,D.Ew)(n,r),[o.get(r)].find(a=>a&&n.files.isFolder(a))]);return{...n,variables:{...n.variables,...Object.fromEntries([...i,...s])}}}async function jt(n,e){const t=Gt(
n.machine,e);const[o,i,s]=[new z(t),new z(t),new z(t)];const r=K=>e.vendor==="auto"||e.vendor===K;const a=e.python?rt(n,e.python):void 0;const[c,h,A]=await Promise.all([wt(o,e),r("nvidia")?kn(i,async()=>(await a)?.
nvidia??[]):void 0,a]);const $=r("amd")&&c.vendor!=="nvidia"?ht(s):void 0;const w=c.vendor!=="amd";n.diagnostics.push(...o.diagnostics,...w?i.diagnostics:[],...s.diagnostics);return{target:c,cuda:w?h:
void 0,rocm:$,packages:A}}function xt(n,e,{options:t},o){for(const{option:i,value:s}of t){const r=o.vendor==="amd"?o.archs:[];const a=i.path==="flydsl.compile.arch"?Wn(s,r):s;if(a instanceof _.HR){n.fail(
a.about(`options: ${i.path}`),"Name it, or give gpu-archs.")}else{e.set(i.variable,a,`options: ${i.path}`,(0,M.n0)(i.variable)?void 0:a)}}}function Bt(n){return n.filter(({name:e,value:t})=>Buffer.byteLength(
`${e}=${t}`)>Fn).map(({name:e})=>(0,C.z3)("bad-usage",`${e} would be larger than 128 KiB, and no later program could start.`))}async function kt(n,e,t){const o={...n,variables:(0,D.hS)(n)};const i=ft(
o,e);if(Array.isArray(i))return{environment:void 0,diagnostics:i};const{settings:s,edits:r}=i;const a=new z(o);const{target:c,packages:h,...A}=await jt(a,i);const $=W(a,s,r.map(({name:V})=>V));const w=new D.
iC(o,n.variables,s.preserve);Tt(a,w,A);Nt(a,w,c,A);for(const[V,Wt]of Object.entries({CMAKE_RIG_CACHE:un,CMAKE_RIG_GPUS:fn})){const Ln=(0,p.wG)(o).join(t,Wt);w.set(V,Ln,"cmake-rig",Ln)}const K=h?.torch;
const dn=(0,P.Am)([...i.runsPython&&K?["torch"]:[],...s["library-path"]]);Qn(a,w,dn,A,K);if(s.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(V=>w.outdated().includes(V))){X(a,w,$,i.command!==void 0)}xt(
a,w,i,c);wn(w,o,r);qn(a,w,K);if(i.options.some(({option:V})=>V.path.startsWith("flydsl."))){zn(a,w)}const y=w.list();const k=[...a.diagnostics,...Bt(y)];const yt={[un]:Un(c,w,i.config),[fn]:Nn(c)};const Yt=k.
some(C.bJ)?[]:y;return{environment:{target:c,...A,cluster:$,exports:Yt,outdated:w.outdated(),files:yt},diagnostics:k}}var Mn=m(1650);var an=m(8655);var Ft=m(2915);var cn=m(8850);;function Tn(n){return{
report:(0,cn.EI)({diagnostics:[(0,C.z3)("write-failed",n.about("The temporary folder cannot be written"))]})}}async function Kt(n,e){const t=(0,Mn.z3)(an.DW);if(t instanceof _.HR)return Tn(t);const{environment:o,
diagnostics:i}=await kt((0,p.g8)(n.cwd),{...n,command:e},t);if(!o||i.some(C.bJ)){(0,an.v$)(t);return{report:(0,cn.EI)({diagnostics:i,notes:["Nothing was exported."]}),found:o}}const s=(0,Mn.z3)(()=>{(0,
an.hV)(t,o.files)});if(s instanceof _.HR)return Tn(s);return{report:(0,cn.EI)({diagnostics:i,listings:(0,Ft.FJ)(o)}),found:o,ready:{environment:o,folder:t}}}function Vt({exports:n,outdated:e}){const t=new Set(
[...e,...n.map(({name:i})=>i)].map(i=>(0,D.Ew)(process,i)));const o=Object.entries(process.env).filter(([i])=>!t.has((0,D.Ew)(process,i)));return Object.fromEntries([...o,...n.map(({name:i,value:s})=>[
i,s])])}}),7288:(function(Y,G,m){m.d(G,{$J:function(){return O},DU:function(){return M},FF:function(){return H},I2:function(){return d},Sn:function(){return R},TR:function(){return b},wS:function(){return g}});
var C=m(3342);var _=m(5324);var D=m(968);const P=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/i;const p=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;function M(E){
const[,u,l="",I="",v=""]=P.exec(E.toLowerCase())??[];const T=Number(`${u??""}${l}`);if(T<30)return void 0;return{number:T,variant:I,code:v==="+ptx"?"":v,hasPtx:v!==""&&v!=="-real"}}function H({number:E,
variant:u,code:l}){return`${E}${u}${l}`}function g({number:E,variant:u,hasPtx:l}){return`${Math.floor(E/10)}.${E%10}${u==="a"?"a":""}${l?"+PTX":""}`}function d(E){const u=l=>{const[,I="",v=""]=/^(gfx[\da-f]+|[\d.]+)(.*)/.
exec(l)??[];return`${I.padStart(8," ")}${v}`};return(0,D.Am)(E).sort((l,I)=>u(l)<u(I)?-1:1)}function b(E){const u=(0,C.bg)(E,v=>{const T=v.toLowerCase();if(p.test(T)||M(T))return T;return new C.HR(`${(0,
_.TL)(v)} is not an architecture such as 80, 9.0a, 8.6+PTX or gfx942`)});if(u instanceof C.HR)return u;const l=(0,D.Am)(u.map(v=>p.test(v)?"amd":"nvidia"));const[I]=l;return I&&l.length===1?{vendor:I,
archs:u}:new C.HR("it mixes NVIDIA and AMD architectures")}const f=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];
function R(E){if(!(Number.parseFloat(E)<11.1))return void 0;const u=Number.parseInt(E,10);return f.filter(([,l,I])=>l<=u&&u<=I).map(([l])=>l)}function O(E,u){if(E.includes(u.number))return u;const l=Math.
max(...E.filter(I=>I<u.number));return l>0?{number:l,variant:"",code:"",hasPtx:true}:void 0}}),8390:(function(Y,G,m){m.d(G,{Ew:function(){return p},Mc:function(){return P},TP:function(){return D},hS:function(){
return M},iC:function(){return H}});var C=m(968);var _=m(6906);const D="CMAKE_RIG_DETECTED";function P(g,d){return(0,C.Am)((g??"").split(d)).filter(Boolean)}function p({platform:g},d){return g==="win3\
2"?d.toUpperCase():d}function M(g){const d=new Map(Object.entries(g.variables).map(([f,R])=>[p(g,f),R]));const{delimiter:b}=(0,_.wG)(g);for(const[f,R]of new URLSearchParams(d.get(D))){const O=p(g,f);if(O===
"PATH"){d.set(O,P(d.get(O),b).filter(E=>E!==R).join(b))}else if(d.get(O)===R)d.delete(O)}d.delete(D);return Object.fromEntries(d)}class H{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(d,b,f){
this.machine=d;this.inherited=b;this.preserved=new Set(f.map(R=>p(d,R)))}get(d){const b=p(this.machine,d);const f=this.preserved.has(b)||b==="PATH";return this.byName.get(b)?.value??(f?this.inherited[d]:
void 0)??this.machine.variables[b]}set(d,b,f,R){const O=p(this.machine,d);if(this.preserved.has(O))return;this.byName.set(O,{name:d,value:b,source:f,shown:R});if(O!=="PATH")this.detected.delete(d)}offer(d,b,f){
if(!b||this.get(d)||this.preserved.has(p(this.machine,d)))return;this.set(d,b,f,b);this.detected.set(d,b)}prepend(d,b,f){const{delimiter:R}=(0,_.wG)(this.machine);const O=P(this.get(d),R);const E=this.
byName.get(d);const u=`${b}${R}${E?.shown??"\u2026"}`;this.set(d,(0,C.Am)([b,...O]).join(R),E?`${f}; ${E.source}`:f,u)}offerOnPath(d,b,f){const{machine:R}=this;const O=(0,_.wG)(R);const E=(I,v)=>R.files.
isProgram(O.join(I,(0,_.kX)(R,v)));const u=P(this.get("PATH"),O.delimiter);const l=u.find(I=>E(I,b))===d||E(d,"python3");if(u.includes(d)&&l)return;this.prepend("PATH",d,f);if(!u.includes(d)&&!this.preserved.
has("PATH")){this.detected.append("PATH",d)}}list(){const d=new URLSearchParams(this.detected);for(const[R,O]of new URLSearchParams(this.inherited[D])){if(R==="PATH"?!d.has(R,O):!this.byName.has(p(this.
machine,R))){d.append(R,O)}}const b=d.size>0||this.inherited[D]!==void 0;const f={name:D,value:d.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...b?[f]:[]]}outdated(){return Object.
keys(this.inherited).filter(d=>d!==D&&this.get(d)===void 0)}}}),2915:(function(Y,G,m){m.d(G,{FJ:function(){return d},NE:function(){return g},xS:function(){return M}});var C=m(7288);var _=m(8390);var D=m(
5324);var P=m(968);var p=m(8376);function M({target:f}){const R=f.archs.map(O=>{const E=(0,C.DU)(O);return E?(0,C.FF)(E):O});return(0,C.I2)(R).join(";")}function H({exports:f}){return f.filter(({name:R})=>R!==
_.TP)}function g(f){const{target:R,cuda:O,rocm:E,cluster:u}=f;const{vendor:l,gpus:I,source:v,driver:T}=R;const U=H(f).map(L=>[L.name,{value:L.shown,source:L.source}]);return{gpu:{vendor:l,count:I.length,
archs:M(f),driver:T,devices:I,source:l==="none"?void 0:v},cuda:O,rocm:E,cluster:u,variables:Object.fromEntries(U)}}function d(f){const{target:R,cuda:O,rocm:E,cluster:u}=f;const l=[...(0,P.Tr)(R.gpus.map(
({name:U})=>U))].map(([U,L])=>`${L} \xD7 ${U}`);const I=u.hosts.length>0?`, ${(0,D.hS)(u.hosts.length,"host")}: ${(0,D.KE)(u.hosts,4)}`:"";const v=Object.entries({CUDA:O,ROCm:E}).flatMap(([U,L])=>L?[[
U,`${L.version??"unknown version"} in ${L.root}`,L.source]]:[]);const T=[["GPUs",l.join(", ")||"none",l.length>0?R.source:""],...v,["Cluster",u.kind+I,""],...H(f).map(({name:U,shown:L,source:F})=>[U,L??
"(not shown)",F])];return[{title:"Environment",columns:["What","Value","From"],rows:T}]}function b({exports:f,outdated:R}){return[...R.map(O=>`unset ${shellQuote(O)}
`),...f.map(({name:O,value:E})=>`export ${O}=${shellQuote(E)}
`)].join("")}}),3059:(function(Y,G,m){m.d(G,{M:function(){return P},n:function(){return H}});var C=m(1421);var _=m.n(C);var D=m(1650);function P(g){return{status:void 0,stdout:"",stderr:g}}function p({
code:g,message:d}){const b=g??d;return{...P(`it cannot be started (${b})`),startError:b}}function M(g){return new Promise(d=>{g.on("error",b=>{d(p(b))});g.on("close",(b,f)=>{if(f)d({...P(`it died of ${f}`),
signal:f});else d({status:b??1,stdout:"",stderr:""})})})}function H(g,d,b){try{const f=(0,C.spawn)(g,d,b);return{child:f,finished:M(f)}}catch(f){if(!(0,D.Or)(f))throw f;return{finished:Promise.resolve(
p(f))}}}}),6906:(function(Y,G,m){m.d(G,{Kp:function(){return E},wG:function(){return f},kX:function(){return R},g8:function(){return b},K7:function(){return O}});var C=m(6760);var _=m.n(C);var D=m(1650);
var P=m(3059);;const p=20;const M=4e6;const H=process.platform!=="win32";function g(u){const{pid:l}=u;if(l!==void 0)(0,D.CD)(()=>process.kill(H?-l:l,"SIGKILL"));u.stdout?.destroy();u.stderr?.destroy();
u.unref()}function d(u,l,{cwd:I,variables:v,seconds:T=p}){const{child:U,finished:L}=(0,P.n)(u,l,{cwd:I,env:v,stdio:["ignore","pipe","pipe"],detached:H});if(!U)return L;return new Promise(F=>{const W={
stdout:"",stderr:""};const X=S=>{clearTimeout(J);g(U);F((0,P.M)(S))};const J=setTimeout(X,T*1e3,`it did not answer within ${T} seconds`);for(const S of["stdout","stderr"]){U[S]?.setEncoding("utf8").on(
"data",nn=>{W[S]+=nn;if(W[S].length>M)X("it does not stop printing")})}void L.then(S=>{clearTimeout(J);F(S.status===void 0?S:{...S,...W})})})};function b(u){return{platform:process.platform,cwd:u,variables:process.
env,files:D.aq,probe:(l,I,v)=>d(l,I,{cwd:u,variables:v})}}function f({platform:u}){return u==="win32"?_().win32:_().posix}function R({platform:u},l){return u==="win32"&&!/\.exe$/i.test(l)?`${l}.exe`:l}
function O(u,l){const I=f(u);return(u.variables.PATH??u.variables.Path??"").split(I.delimiter).filter(v=>I.isAbsolute(v)).map(v=>I.join(v,R(u,l))).find(v=>u.files.isProgram(v))}function E(u,l){const I=f(
u);if(I.basename(l)===l)return O(u,l);const v=I.resolve(u.cwd,l);return[v,R(u,v)].find(T=>u.files.isProgram(T))}})};;
