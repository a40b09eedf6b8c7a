"use strict";exports.id=304;exports.ids=[304];exports.modules={9304:(function(W,G,h){h.d(G,{prepareEnvironment:function(){return jt},j:function(){return Gt}});var C=h(2869);var R=h(3342);var v=h(8390);var P=h(968);
var m=h(6906);var $=h(6092);var U=h(578);var p=h(5324);;const d=new R.HR(`it names more than the limit of ${U.b.hosts} hosts`);const _=1024;function f(n){const[,e,t=e]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(
n)??[];const o=Number(t)-Number(e)+1;return e&&o>0?{first:Number(e),count:o,width:e.length}:new R.HR(`${(0,p.TL)(n)} is not a number or a rising range`)}function g(n){if(n.replace(/\[[^\]]*\]/g,"0").length>
_){return new R.HR(`a name is longer than ${_} characters`)}return(0,R.bg)(n.match(/\[[^\]]*\]|[^[]+/g)??[],e=>e.startsWith("[")?(0,R.bg)(e.slice(1,-1).split(","),f):e)}function A(n){return typeof n===
"string"?1:n.reduce((e,{count:t})=>e+t,0)}function E(n){if(typeof n==="string")return[n];return n.flatMap(({first:e,count:t,width:o})=>Array.from({length:t},(i,s)=>String(e+s).padStart(o,"0")))}function u(n){
const e=n.findLastIndex(t=>typeof t!=="string");return n.map(E).reduce((t,o,i)=>i===e?t.flatMap(s=>o.map(r=>s+r)):o.flatMap(s=>t.map(r=>r+s)),[""])}function l(n){if(/[[\]]/.test(n.replace(/\[[^[\]]*\]/g,
""))){return new R.HR("its brackets are not in pairs, or are nested")}const e=(0,R.bg)(n.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],g);if(e instanceof R.HR)return e;const t=e.reduce((o,i)=>o+i.reduce((s,r)=>s*
A(r),1),0);return t>U.b.hosts?d:e.flatMap(u)};const D=new Set(["NGC_JOB_ID","NGC_ARRAY_SIZE","NGC_GPUS_PER_NODE","SLURM_JOB_ID","SLURM_JOBID","SLURM_JOB_USER","SLURM_JOB_PARTITION","SLURM_JOB_NAME","S\
LURM_JOB_NODELIST","SLURM_NNODES","SLURM_LOG_DIR","SLURMD_NODENAME"]);const O=15e3;const T=29500;function N(n,...e){return e.map(t=>n.value(t)).find(Boolean)}function L(n,e,t){const o=Object.entries(n).
map(([a,c=""])=>[a,c]);const i=o.flatMap(([a,c])=>(0,$.n0)(a)&&c.length>=6?c:[]);const s=(a,c)=>!(0,$.n0)(a)&&!t.includes(a)&&!/:\/\/[^/\s]*@/.test(c)&&!(c.includes("=")&&(/EXPORT|ENV/.test(a)||(0,$.n0)(
c)))&&!i.some(b=>c.includes(b));const r=o.filter(([a,c])=>e(a)&&s(a,c));return Object.fromEntries(r.sort(([a],[c])=>(0,P.n6)(a,c)))}function K(n,e,t){const o=e.find(r=>n.value(r))??"";const i=l(n.value(
o)??"");if(!(i instanceof R.HR))return i;const s=i.about(`${o} is not a host list`);if(t)n.fail(s);else n.doubt(s);return[]}function z(n,e,t){const{variables:o}=n.machine;const i=e["cluster-info"];const s=N(
n,"SLURM_JOB_ID","SLURM_JOBID")?"slurm":n.value("NGC_ARRAY_SIZE")?"ngc":"local";const r=s==="slurm"?K(n,["SLURM_JOB_NODELIST","SLURM_NODELIST"],e.rendezvous):[];const a=I=>D.has(I)||i!=="basic"&&/^(?:SLURMD?|NGC)_/.
test(I);const c=L(o,a,t);const b=i==="all"?Object.keys(o).filter(I=>!(I in c)).sort(P.n6):void 0;return{kind:s,hosts:r,variables:c,otherNames:b}}function J(n,e,{kind:t,hosts:o},i){const s=(...I)=>N(n,
...I);const r=Number(s("NGC_ARRAY_SIZE"))*Number(s("NGC_GPUS_PER_NODE"));const a={slurm:()=>({address:K(n,["SLURM_STEP_NODELIST"],true)[0]??o[0],job:s("SLURM_JOB_ID","SLURM_JOBID"),size:s("SLURM_NTASK\
S","SLURM_NPROCS"),ranks:{RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")}}),ngc:()=>({address:s("NGC_MASTER_ADDR"),job:s("NGC_JOB_ID"),size:r>0?String(r):void 0,ranks:{
NODE_RANK:s("NGC_ARRAY_INDEX")}}),local:()=>({address:"127.0.0.1",job:void 0,size:void 0,ranks:{}})}[t]();const c=a.job?.replace(/\D/g,"").slice(-4);const b=`rendezvous: ${t}`;e.offer("MASTER_ADDR",a.
address,b);e.offer("MASTER_PORT",String(c?O+Number(c):T),b);e.offer("WORLD_SIZE",a.size,b);if(i){for(const[I,S]of Object.entries(a.ranks)){e.offer(I,S,b)}}if(!e.get("MASTER_ADDR")){n.doubt(`rendezvous\
: this ${t} job does not name its first host, so MASTER_ADDR is not set.`)}}var B=h(8532);var w=h(7288);;const Z=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function un({
files:n},e){return Z.test(e)||Z.test(n.realPath(e))}function fn(n,e){const[t=[],o=[]]=[n,e].map(s=>(s.match(/\d+/g)??[]).map(Number));const i=t.findIndex((s,r)=>s!==o[r]);return i<0?t.length-o.length:
(t[i]??0)-(o[i]??-1)}function k(n,e,t){return n.files.list(e).filter(o=>t.test(o)).sort((o,i)=>fn(i,o)).map(o=>(0,m.wG)(n).join(e,o))}function tn(n,e){const t=(0,m.wG)(n.machine);return e.flatMap(o=>{
const i=n.value(o);if(i===void 0)return[];if(t.isAbsolute(i)&&n.machine.files.isFolder(i)){return{root:t.resolve(i),source:o}}const s=i.includes(t.delimiter)?"It names one folder, and is not a list.":
"Correct it, or unset it.";n.fail(`${o}=${(0,p.TL)(i)} is not the full path of a folder that exists.`,s);return[]})}function ln(n,[e,...t]){const{files:o}=n.machine;const i=e&&t.find(({root:s})=>o.realPath(
s)!==o.realPath(e.root));if(!i)return;n.doubt(`${e.source} and ${i.source} name different toolkits, ${e.root} and ${i.root}. The first is used for what the job leaves unset.`,"Set only one of them.")}
;const Mn="/usr/lib/nvidia-cuda-toolkit";function hn({machine:n},e){const t=(0,m.wG)(n);const o=n.files.realPath(e);const i=t.dirname(o)===n.files.realPath(t.dirname(e));return i||t.basename(o)!==t.basename(
e)?e:o}function Q(n,e){const{machine:t}=n;const o=(0,m.wG)(t).join(e,"bin",(0,m.kX)(t,"nvcc"));return t.files.isProgram(o)?hn(n,o):void 0}async function mn(n,e){const t=(0,m.wG)(n.machine);const o=hn(
n,e);const{stdout:i,stderr:s}=await n.probe(o,"-v","__cmake_rig__");const r=/^#\$ TOP=(.+?)\r?$/m.exec(`${i}
${s}`)?.[1];const a=r&&t.resolve(r).replace(/[/\\]targets[/\\][^/\\]+$/,"");const c=a&&!a.startsWith(Mn)&&Q(n,a);return c?a:t.resolve(o,"..","..")}async function Tn(n){const e=tn(n,["CUDA_HOME","CUDAT\
oolkit_ROOT"]);const t=n.value("CUDACXX");if(t){const o=(0,m.Kp)(n.machine,t)??(0,m.Kp)(n.machine,t.split(" -",1).join(""));if(!o){n.fail(`CUDACXX=${(0,p.TL)(t)} is not a program that exists.`,"Correc\
t it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(o)){e.push({root:await mn(n,o),source:"CUDACXX"})}}ln(n,e);return[...e,...tn(n,["CUDA_PATH"])][0]}async function pn(n,e){const{machine:t}=n;const o=(0,
m.wG)(t);const i=(0,m.K7)(t,"nvcc");if(i)return{root:await mn(n,i),source:"nvcc on PATH"};const s=n.value("CONDA_PREFIX");const r=n.value("PROGRAMFILES")??"C:\\Program Files";const a=t.platform==="win\
32"?k(t,o.join(r,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...k(t,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(s?[s,o.join(s,"Library")]:[]).map(c=>({root:c,source:"CONDA_P\
REFIX"})),...(await e()).flatMap(c=>k(t,c,/^cu\d+$/)).map(c=>({root:c,source:"pip"})),...a.map(c=>({root:c,source:"its usual folder"}))].find(({root:c})=>Q(n,c))}function wn({machine:n},e){const t=o=>n.
files.read((0,m.wG)(n).join(e,o))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(t("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(t("version.txt"))?.[1]}async function Ln(n,e){const[
t,o]=await Promise.all([n.probe(e,"--version"),n.probe(e,"--list-gpu-arch")]);const i=/\bV(\d+\.\d+[\d.]*)/.exec(t.stdout)?.[1];if(!i)n.probeFailed(e,t);const s=o.stdout.match(/(?<=^compute_)\d+/gm)?.
map(Number);return{version:i,archs:s??(0,w.Sn)(i??"")}}function Un({machine:n},e){const{files:t}=n;const o=(0,m.wG)(n);const i=[e,...k(n,o.join(e,"targets"),/-linux$/)];const s=(a,c)=>a.flatMap(b=>c.map(
I=>o.join(b,I)));const r=n.platform==="win32"?s([e],["bin/x64","bin"]):[...s([e],["lib64"]),...s(i.toReversed(),["lib"])];return{include:s(i,["include"]).find(a=>t.isFile(o.join(a,"cuda_runtime.h"))),
libraries:r.find(a=>t.list(a).some(c=>/^(?:libcudart\.so|cudart64_)/.test(c)))}}async function Nn(n,e){let t=await Tn(n)??await pn(n,e);if(t&&!Q(n,t.root)&&(0,m.K7)(n.machine,"nvcc")){n.doubt(`${t.source}\
 names ${t.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);t=await pn(n,e)}if(!t)return void 0;const o=Q(n,t.root);const i=o?await Ln(n,o):void 0;const s=i?.version??
wn(n,t.root);return{...t,compiler:o,version:s,archs:i?.archs,...Un(n,t.root)}};const Hn=128*1024-1;const _n="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x";function jn(n){const e=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.
exec(n);if(!e)return new R.HR(`it is not an edit; ${_n}`);const[t,o="",i,s]=e;const r=n.slice(t.length);if(!$.nN.test(o)){const a=/^[\w .-]{1,40}$/.test(o)?(0,p.TL)(o):"what stands before the =";return new R.
HR(`${a} is not a variable name; ${_n}`)}if((0,$.Bs)(o))return new R.HR(`${o} belongs to the runner, and cannot be set`);if(r.includes("\0"))return new R.HR(`the value of ${o} has a NUL character`);return{
name:o,operator:s,delimiter:i,value:r}}function Gn(n,e,t){const{operator:o,value:i,delimiter:s=t}=n;if(o==="")return i;if(o==="?")return e===void 0?i:void 0;const[r,a]=[(0,v.Mc)(e,s),(0,v.Mc)(i,s)];if(e===
void 0&&(o==="-"||a.length===0))return void 0;if(o==="^")return(0,P.Am)([...a,...r]).join(s);if(o==="+")return(0,P.Am)([...r,...a]).join(s);const c=new Set(a);return r.filter(b=>!c.has(b)).join(s)}var H=h(
4903);var j=h(351);;const x=(n,e)=>(0,H.uK)(j.zM,false,n,{variable:e});const gn={groups:{compile:{options:{opt_level:(0,H.uK)((0,j.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:x(
"Compile kernels but do not run them, which needs no GPU.","COMPILE_ONLY"),arch:(0,H.uK)(j.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,
H.uK)(j.Yj,"rocm","The compiler backend."),llvm_dir:(0,H.uK)(j.Yj,"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:x("Write the assembly to a file."),dump_ir:x("Write the I\
R to a file.","FLYDSL_DUMP_IR"),dump_dir:(0,H.uK)(j.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:x("Show how rewriting changes the syntax tree."),log_level:(0,H.uK)((0,
j.Yq)(["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least severe message to log."),log_to_file:(0,H.uK)(j.Yj,"","A file to log to."),log_to_console:x("Log to the console."),print_origin_ir:x("Sho\
w the IR before the first pass."),print_after_all:x("Show the IR after every MLIR pass."),enable_debug_info:x("Put debug information into compiled code."),enable_verifier:(0,H.uK)(j.zM,true,"Run the I\
R verifier."),show_stacktrace:x("Show the full stack trace of an error."),max_loc_depth:(0,H.uK)((0,j.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,H.uK)(j.Yj,
"rocm","The device runtime. It has to match the backend."),cache_dir:(0,H.uK)(j.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,H.uK)(j.zM,true,"Keep compiled kernels."),run_only:x(
"Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,H.uK)(j.Yj,"","Where tuned configurations are kept.")}}}};const xn=/^(?:gfx[\da-f]+\S*)?$/;function Bn({type:n,variable:e},t){
if(e==="ARCH")return xn.test(t)?void 0:"takes it for the GPU architecture";const o=n.parse(t);if(n===j.zM){const s=/^(?:1|true|yes|on)$/i.test(t);return t===""||o===s?void 0:"reads it as false"}const i=o instanceof
R.HR||typeof o==="string"&&o!==t;return i?`rejects it (it takes ${n.label})`:void 0}function kn(n,e){if(n.toLowerCase()!=="auto")return n;const[t]=e;if(t&&e.length===1)return t;return new R.HR(`auto n\
eeds exactly one AMD architecture, but there ${t?`are ${(0,p.KE)(e)}`:"is none"}`)}function Fn(n,e){const[t,o]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(i=>e.get(i)??"rocm");if(t?.toLowerCase()!==
o?.toLowerCase()){n.fail("flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const i of(0,H.Bq)({groups:{flydsl:gn}})){const s=n.
machine.variables[i.variable];const r=s!==void 0&&s===e.get(i.variable)?Bn(i,s):void 0;if(r){n.doubt(`The job has ${i.variable}=${(0,p.TL)(s??"")}, and FlyDSL ${r}.`,`Set the option ${i.path}.`)}}};const Kn={
toolkit:"no CUDA or ROCm toolkit with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function Vn({platform:n}){return n==="win32"?"PATH":n==="darw\
in"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function yn(n,{rocm:e}){const{machine:t}=n;const o=(i,...s)=>i?s.map(r=>(0,m.wG)(t).join(i,r)):[];return[...o(n.value("ROCmVersion_DIR"),"llvm/lib","lib"),...[
e?.root??n.value("ROCM_PATH"),"/opt/rocm"].flatMap(i=>o(i,"llvm/lib","lib/llvm/lib")),...k(t,"/usr/lib",/^llvm-\d+$/).flatMap(i=>o(i,"lib"))].find(i=>t.files.isFile(`${i}/libomptarget.so`))}function Wn(n,e,t,o,i){
const s={toolkit:()=>[o.cuda?.libraries,o.rocm?.libraries],openmp:()=>[yn(n,o)],torch:()=>[i?.libraries]};for(const r of t.toReversed()){const a=s[r]().filter(c=>c!==void 0);if(a.length===0){n.doubt(`\
library-path has ${r}, but ${Kn[r]}.`)}for(const c of a.filter(b=>!un(n.machine,b))){e.prepend(Vn(n.machine),c,`library-path: ${r}`)}}}function Yn(n,e,t){const o=(0,v.Mc)(e.get("LD_LIBRARY_PATH"),":");
for(const i of(0,v.Mc)(n.value("LD_LIBRARY_PATH"),":").filter(s=>o.includes(s))){const s=/\/cuda-(\d+\.\d+)\//.exec(`${i}/ ${n.machine.files.realPath(i)}/`)?.[1];if(/\/stubs\/?$/.test(i)){n.doubt(`LD_\
LIBRARY_PATH has ${i}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${i}`)}else if(s&&t?.cudaVersion&&fn(s,t.cudaVersion)<0){n.
doubt(`LD_LIBRARY_PATH has ${i}, which is older than torch's CUDA ${t.cudaVersion} and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH-=${i}`)}}};const zn=["CUDA_VISIBLE_DEVICES","\
HIP_VISIBLE_DEVICES","ROCR_VISIBLE_DEVICES"];function q(n,e){const t=n.filter(({uuid:o})=>o?.toLowerCase().startsWith(e.toLowerCase()));return t.length===1?t[0]:void 0}function en(n,e){const t=[];for(const o of n.
split(",")){const i=e(o);if(i===void 0)break;t.push(i)}return t}function on(n){return!/^\s*(?:GPU|MIG)-/.test(n)}function Xn(n,e,t){const o=on(n);const i=en(n,s=>{if(!o)return on(s)?void 0:t(s.trim());
return e[Number.parseInt(s,10)]});return new Set(i).size===i.length?i:[]}function Jn(n,e){const t=new Set;return en(n,o=>{const i=o.trim();const s=/^\d+$/.test(i)?e[Number(i)]:/^GPU-./i.test(i)?q(e,i):
void 0;if(!s||t.has(s))return void 0;t.add(s);return s})}function Zn(n,e){const t=o=>o.startsWith("GPU-")?q(e,o):/^(?:0|[1-9]\d*)$/.test(o)?e[Number(o)]:void 0;return[...new Set(en(n,t))]}function bn(n){
return/^(?:|-1|none|void|NoDevFiles)$/i.test(n.trim())};const Qn=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in ("torch", "nvidia"):
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function qn(n){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(n)}async function nt(n,e){const{machine:t}=n;const o=(0,m.wG)(t);const i=n.value("PYTHONPATH")?.
split(o.delimiter).filter(S=>o.isAbsolute(S));const s={...t.variables,PYTHONPATH:i?.join(o.delimiter),PYTHONIOENCODING:"utf-8"};const r=await t.probe(e,["-c",Qn],s);if(!/^cmake-rig done\r?$/m.test(r.stdout)){
n.probeFailed(e,r);return void 0}const a=S=>r.stdout.match(new RegExp(`(?<=^cmake-rig ${S} ).+`,"gm"))??[];const c=a("torch").find(S=>t.files.isFolder(o.join(S,"lib")));const b=c?t.files.read(o.join(c,
"version.py"))??"":"";const I=/^cuda\b.*= *['"]([\d.]+)/m.exec(b)?.[1];return{torch:c?{libraries:o.join(c,"lib"),cudaVersion:I}:void 0,nvidia:a("nvidia")}};const tt=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function et({config:n,configFile:e}){const t=[{flydsl:gn},n["option-groups"]].flatMap(s=>(0,H.Bq)({groups:s}));const o=new Set;const i=t.flatMap(({path:s,variable:r})=>{const a=[s,r].find(I=>o.has(I));
o.add(s).add(r);const c=(0,$.Bs)(r)||tt.test(r);const b=a?`${a} is declared twice`:c?`${r} controls other programs, so it cannot be an option`:"";return b?(0,C.z3)("bad-config",`option-groups: ${s}: ${b}\
.`,{file:e}):[]});return{options:t,problems:i}}function ot(n,e){const t=(a,c="options",b)=>(0,C.z3)("bad-usage",a.about(c),{hint:b});const o=n.indexOf("=");if(o<0)return t(new R.HR(`${(0,p.TL)(n)} is \
not name=value`));const i=n.slice(0,o).trim();const s=e.find(({path:a,variable:c})=>i===a||i===c);if(!s){const a=(0,p.kp)(i,e.flatMap(({path:c,variable:b})=>[c,b]));return t(new R.HR(`there is no opti\
on ${(0,p.TL)(i)}`,a),"options","`cmake-rig options` lists them.")}const r=s.type.parse(n.slice(o+1).trim());return r instanceof R.HR?t(r,`options: ${s.path}`):{option:s,value:s.type.format(r)}}function it(n,e){
const t=n.map(o=>ot(o,e));return{settings:t.filter(o=>"option"in o),problems:t.filter(o=>"severity"in o)}};function st(n,e){const{settings:t,command:[o=""]=[]}=e;const i=et(e);const s=it(t.options,i.options);
const r=[...i.problems,...s.problems];const a=(Y,F)=>{if(!(F instanceof R.HR))return F;r.push((0,C.z3)("bad-usage",F.about(Y)));return void 0};const c=t.variables.flatMap((Y,F)=>a(`variables, item ${F+
1}`,jn(Y))??[]);const b=t["gpu-archs"].length>0?a("gpu-archs",(0,w.TR)(t["gpu-archs"])):void 0;const I=t["gpu-vendor"];if(b&&I!=="auto"&&I!==b.vendor){a("gpu-archs",new R.HR(`they are ${b.vendor}'s, b\
ut gpu-vendor is ${I}`))}const S=qn(o)?(0,m.Kp)(n,o):void 0;const M=t.python;const V=M&&a("python",(0,m.Kp)(n,M)??new R.HR(`there is no program ${(0,p.TL)(M)}`));if(!M&&!S&&t["library-path"].includes(
"torch")){a("library-path",new R.HR("torch needs the python input, to know whose torch is meant"))}if(r.length>0)return r;const dn=S??V;return{...e,vendor:b?.vendor??I,archs:b,python:dn,runsPython:!!S,
options:s.settings,edits:c}};function Rn({machine:n},e){const t=o=>n.files.read((0,m.wG)(n).join(e,".info",o));return/^\d+(?:\.\d+)+/.exec(t("version-rocm")??t("version")??"")?.[0]}function rt(n){const{
machine:e}=n;const t=(0,m.wG)(e);const o=(0,m.K7)(e,"hipcc");if(o){const c=t.resolve(e.files.realPath(o),"..","..").replace(/[/\\]hip$/,"");return{root:c,source:"hipcc on PATH"}}const i=n.value("PROGR\
AMFILES")??"C:\\Program Files";const s=e.platform==="win32"?k(e,t.join(i,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...k(e,"/opt/rocm",/^core-\d/),...k(e,"/opt",/^rocm-\d/)];const r=c=>e.files.
list(t.join(c,"bin")).some(b=>b.startsWith("hipcc"));const a=s.find(c=>Rn(n,c)??r(c));return a?{root:a,source:"its usual folder"}:void 0}function at(n){const{machine:e}=n;const t=e.platform==="win32";
const o=tn(n,["ROCM_HOME","ROCM_PATH",...t?["HIP_PATH"]:[]]);ln(n,o);const i=o[0]??rt(n);if(!i)return void 0;const s=(0,m.wG)(e).join(i.root,t?"bin":"lib");return{...i,version:Rn(n,i.root),libraries:e.
files.isFolder(s)?s:void 0}}var ct=h(7975);;class X{machine;diagnostics=[];constructor(e){this.machine=e}value(e){return this.machine.variables[(0,v.Ew)(this.machine,e)]||void 0}probe(e,...t){return this.
machine.probe(e,t,this.machine.variables)}fail(e,t){this.diagnostics.push((0,C.z3)("bad-environment",e,{hint:t}))}doubt(e,t){this.diagnostics.push((0,C.$e)("doubtful-environment",e,{hint:t}))}note(e){
this.diagnostics.push((0,C.lm)("doubtful-environment",e))}probeFailed(e,{status:t,stdout:o,stderr:i},s){const r=(0,ct.stripVTControlCharacters)(`${i}
${o}`).trim().split("\n",2).join(" ");const a=t===void 0?i:`it ${t===0?"printed":`exited with ${t} and printed`} ${(0,p.TL)(r)}`;this.diagnostics.push((0,C.$e)("probe-failed",`${e} gave no usable answ\
er: ${a}.`,{hint:s}))}};function sn(n){return n.flatMap(({arch:e})=>e??[])};const dt=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/nodes"];const nn="HSA_OVERRIDE_GFX_VERS\
ION";function En(n,e,t){return`gfx${n}${e.toString(16)}${t.toString(16)}`}function An(n,e){const t=n.value(`${nn}_${e}`)??n.value(nn);const[o,i=0,s=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(t??"")?.slice(1).map(
Number)??[];return o===void 0?void 0:En(o,i,s)}function ut(n,e,t){const o=n.machine.files.read(`${e}/${t}/properties`)??"";const i=c=>new RegExp(`^${c} (\\d+)$`,"m").exec(o)?.[1]??"0";const s=Number(i(
"gfx_target_version"));if(s===0||i("simd_count")==="0")return void 0;const r=En(Math.floor(s/1e4),Math.floor(s/100)%100,s%100);const a=BigInt(i("unique_id"));return{name:`AMD ${r}`,arch:An(n,t)??r,uuid:a===
0n?void 0:`GPU-${a.toString(16).padStart(16,"0")}`,device:`/dev/dri/renderD${i("drm_render_minor")}`}}function ft(n){const{files:e}=n.machine;const t=dt.find(s=>e.isFolder(s));if(!t)return void 0;const o=e.
list(t).filter(s=>/^\d+$/.test(s)).sort((s,r)=>Number(s)-Number(r)).flatMap(s=>ut(n,t,s)??[]);if(o.length===0)return void 0;const i=e.canOpen("/dev/kfd")?o.filter(({device:s})=>e.canOpen(s)):[];if(i.length===
0){n.doubt(`The kernel lists ${(0,p.hS)(o.length,"AMD GPU")}, but this user can open none.`,"It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.")}return i.map(({name:s,arch:r,uuid:a})=>({
name:s,arch:r,uuid:a}))}function lt(n){return n.split(/^Agent \d+/m).flatMap(e=>{const t=s=>new RegExp(`^ *${s}: +(\\S.*)$`,"m").exec(e)?.[1]?.trim();const o=/^gfx[\da-f]+$/.exec(t("Name")??"")?.[0];const i=/^GPU-[\da-f]+$/.
exec(t("Uuid")??"")?.[0];return o&&o!=="gfx000"?{name:t("Marketing Name")??`AMD ${o}`,arch:o,uuid:i}:[]})}async function ht(n){const{machine:e}=n;const t=[n.value("ROCM_HOME"),n.value("ROCM_PATH"),"/o\
pt/rocm"];const o=(0,m.K7)(e,"rocminfo")??t.flatMap(s=>s?(0,m.wG)(e).join(s,"bin/rocminfo"):[]).find(s=>e.files.isProgram(s));if(!o)return void 0;const i=await e.probe(o,[],{...e.variables,ROCR_VISIBLE_DEVICES:void 0});
if(i.status===0&&/^Agent \d/m.test(i.stdout))return lt(i.stdout);n.probeFailed("rocminfo",i,"The AMD driver may be broken or not loaded.");return void 0}function mt(n,e){const{variables:t}=n.machine;const o=t.
HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[i,s]=[t.ROCR_VISIBLE_DEVICES,t[o]];const r=i===void 0?[...e]:Jn(i,e);const a=s===void 0?r:Zn(s,r);if(a.length===0){const[
c,b=""]=r.length===0?["ROCR_VISIBLE_DEVICES",i]:[o,s];const I=`${c}=${(0,p.TL)(b)} hides all ${(0,p.hS)(e.length,"AMD GPU")}.`;const S=`${o} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so s\
et only one of them.`;if(bn(b))n.note(I);else n.doubt(I,i!==void 0&&r.length>0?S:void 0)}return a}function pt(n,e){for(const[t,o=""]of Object.entries(n.machine.variables)){if(!t.startsWith(nn))continue;
const i=An(n,t.slice(nn.length+1));if(!i){n.doubt(`${t}=${(0,p.TL)(o)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else{n.doubt(`${t}=${o} makes ROCm treat ${e[0]?.name??"a GPU"} as\
 ${i}, so that is what is built for.`)}}}async function _t(n){const e=ft(n);const t=e??await ht(n)??[];if(t.length===0)return void 0;pt(n,t);const o=mt(n,t);return{vendor:"amd",visible:o,archs:sn(o),source:e?
"KFD topology":"rocminfo"}};const gt="/usr/lib/wsl/lib/nvidia-smi";const On=["index","uuid","compute_cap","driver_version","memory.total","name"];const Dn={badArgument:2,noDevices:6};function In(n,e,t){
return n.probe(e,`--query-gpu=${t.join(",")}`,"--format=csv,noheader,nounits")}function bt(n,e){return n.split("\n").flatMap(t=>{const o=t.split(",").map(r=>r.trim());const i=(r,a)=>a.exec(o[e.indexOf(
r)]??"")?.[0];if(o.length<e.length||!i("index",/^\d+$/))return[];const s=i("memory.total",/^\d+/);return{name:o.slice(e.length-1).join(", "),uuid:i("uuid",/^GPU-[\w-]+$/),arch:i("compute_cap",/^\d{1,2}\.\d$/)?.
replace(".",""),memoryMiB:s?Number(s):void 0,driver:i("driver_version",/^\d+(?:\.\d+)+$/),instances:[]}})}function Rt(n,e){let t;for(const o of e.split("\n")){const i=/^GPU (\d+):/.exec(o)?.[1];if(i)t=
n[Number(i)];const[,s,r]=/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/.exec(o)??[];if(s){t?.instances.push({name:`${t.name} MIG ${s}`,arch:t.arch,uuid:r})}}}async function Et(n,e){const t=n.probe(e,"-L");let o=On;
let i=await In(n,e,o);if(i.status===Dn.badArgument){o=On.filter(a=>a!=="compute_cap");i=await In(n,e,o)}const s=bt(i.stdout,o);const r=i.status===Dn.noDevices||i.status===0&&/^(?:No devices.*)?$/.test(
i.stdout.trim());if(!r&&(i.status!==0||s.length===0)){n.probeFailed("nvidia-smi",i,"The NVIDIA driver may be broken or not loaded.")}Rt(s,(await t).stdout);return s}function At(n,e){if(e===void 0){return n.
flatMap(i=>i.instances.length>0?i.instances:i)}const t=i=>i.instances[0]??i;const o=n.flatMap(i=>i.instances);return Xn(e,n.map(t),(0,P.x)(i=>{const s=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(i)?.[1];const r=q(
n,s??i);return q(o,i)??(r&&(s?{...t(r),uuid:i}:t(r)))}))}async function Ot(n){const{machine:e}=n;const t=(0,m.K7)(e,"nvidia-smi")??[gt].find(a=>e.files.isProgram(a));const o=t?await Et(n,t):[];if(o.length===
0)return void 0;const i=e.variables.CUDA_VISIBLE_DEVICES;const s=At(o,i);let r=sn(s);if(i!==void 0&&s.length===0){const a=`CUDA_VISIBLE_DEVICES=${(0,p.TL)(i)} hides all ${(0,p.hS)(o.length,"NVIDIA GPU")}\
.`;if(bn(i))n.note(a);else{n.doubt(a,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}else if(i!==void 0&&on(i)&&s.length<o.length){const a=(0,P.Am)(sn(o));if(a.
length>1&&e.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"){r=a;n.doubt(`The GPUs differ, so CUDA_VISIBLE_DEVICES=${(0,p.TL)(i)} may mean any of them. All their architectures are built for.`,"Set CUDA_DEV\
ICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}}return{vendor:"nvidia",visible:s.map(({name:a,arch:c,uuid:b,memoryMiB:I})=>({name:a,arch:c,uuid:b,memoryMiB:I})),archs:r,source:"nvidia-smi",driver:o[0]?.
driver}};async function Dt(n,e){const t=new X(n.machine);const[o,i]=await Promise.all([e==="auto"||e==="nvidia"?Ot(n):void 0,e==="auto"||e==="amd"?_t(t):void 0]);if(o?.visible.length)return o;n.diagnostics.
push(...t.diagnostics);return i?.visible.length?i:void 0}async function It(n,e){const t=await Dt(n,e.vendor);const o=t?.visible??[];const{archs:i}=e;const s=e.settings["min-gpus"];if(o.length<s){const r=e.
vendor==="auto"?"":` (gpu-vendor is ${e.vendor})`;const a=`min-gpus is ${s}, but this job can see ${(0,p.hS)(o.length,"GPU")}${r}.`;n.diagnostics.push((0,C.z3)("too-few-gpus",a))}if(!i&&o.some(({arch:r})=>!r)){
n.doubt("The driver does not tell the architecture of every GPU. Drivers before 510 cannot.","Give gpu-archs.")}return{vendor:i?.vendor??t?.vendor??"none",gpus:o,archs:(0,w.I2)(i?.archs??t?.archs??[]),
isRequested:i!==void 0,source:t?.source??"gpu-archs",driver:t?.driver}};const vt=new Map([[11,450],[12,525],[13,580]]);function vn({machine:n},e,t,o){if(!n.files.isFolder(t)||un(n,t))return;e.offerOnPath(
t,o,`the toolkit's ${o}`)}function Ct(n,e,{cuda:t,rocm:o}){const i=(0,m.wG)(n.machine);if(t){for(const s of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){e.offer(s,t.root,t.source)}e.offer("CUDACXX",t.
compiler,t.source);if(t.compiler)vn(n,e,i.dirname(t.compiler),"nvcc")}if(o){const s=["ROCM_PATH","ROCM_HOME",...n.machine.platform==="win32"?["HIP_PATH"]:[]];for(const r of s)e.offer(r,o.root,o.source);
vn(n,e,i.join(o.root,"bin"),"hipcc")}}function Pt(n,e,t){const o=t?.archs;if(!o)return[...e];return e.flatMap(i=>{const s=(0,w.$J)(o,i);const r=`CUDA ${t.version??t.root} cannot compile for architectu\
re ${i.number}`;if(!s)n.doubt(`${r}, so it is left out.`,"That GPU needs an older toolkit.");else if(s!==i){n.doubt(`${r}, so ${s.number} with PTX stands in for it.`,"The driver then compiles kernels \
at start-up. A newer toolkit avoids that.")}return s??[]})}function St(n,{driver:e},t){const o=vt.get(Number.parseInt(t?.version??"",10))??0;if(!e||Number.parseInt(e,10)>=o)return;n.doubt(`CUDA ${t?.version??
""} needs driver ${o} or later, but the driver is ${e}.`,"Its programs run only with a forward-compatibility package.")}function rn(n,e,t,o,i){const s=(0,w.I2)(i);const r=s.join(";");if(t.isRequested){
if(r)e.set(o,r,"gpu-archs",r);return}e.offer(o,r,t.source);const a=n.value(o);if(!a||/^(?:native|all|all-major)$/.test(a))return;const c=S=>/^(?:gfx[\da-f]+|[\d.]+)/.exec(S)?.[0]??S;const b=a.split(/[; ]/).
map(c);const I=s.filter(S=>!b.includes(c(S)));if(I.length===0)return;n.doubt(`The job's ${o}=${(0,p.TL)(a)} is kept, but lacks ${(0,p.KE)(I)} for the GPUs here.`,"Unset it, or give gpu-archs.")}function $t(n,e,t,{
cuda:o}){if(t.vendor==="amd"){rn(n,e,t,"PYTORCH_ROCM_ARCH",t.archs)}if(t.vendor!=="nvidia")return;const i=Pt(n,t.archs.flatMap(r=>(0,w.DU)(r)??[]),o);if(t.isRequested&&i.length===0){n.fail("gpu-archs:\
 the toolkit can compile for none of them.")}const s=i.map(w.wS);rn(n,e,t,"CUDAARCHS",i.map(w.FF));rn(n,e,t,"TORCH_CUDA_ARCH_LIST",s.filter(r=>!s.includes(`${r}+PTX`)));St(n,t,o)};const Mt=/^(?:(?:CUDA|ROCM)_(?:HOME|PATH)|CUDAToolkit_ROOT)$/;
function Cn(n,e,t){for(const o of t){const i=Gn(o,n.get(o.name),(0,m.wG)(e).delimiter);if(i!==void 0)n.set(o.name,i,"variables",void 0)}}function Tt(n,{edits:e,settings:t}){const o=new v.iC(n,n.variables,
t.preserve);Cn(o,n,e);const i=[...zn,"CUDA_DEVICE_ORDER"].map(r=>[r,o.get(r)]);const s=e.filter(({name:r,operator:a})=>a===""&&Mt.test(r)).map(({name:r})=>[(0,v.Ew)(n,r),[o.get(r)].find(a=>a&&n.files.
isFolder(a))]);return{...n,variables:{...n.variables,...Object.fromEntries([...i,...s])}}}async function wt(n,e){const t=Tt(n.machine,e);const[o,i,s]=[new X(t),new X(t),new X(t)];const r=V=>e.vendor===
"auto"||e.vendor===V;const a=e.python?nt(n,e.python):void 0;const[c,b,I]=await Promise.all([It(o,e),r("nvidia")?Nn(i,async()=>(await a)?.nvidia??[]):void 0,a]);const S=r("amd")&&c.vendor!=="nvidia"?at(
s):void 0;const M=c.vendor!=="amd";n.diagnostics.push(...o.diagnostics,...M?i.diagnostics:[],...s.diagnostics);return{target:c,cuda:M?b:void 0,rocm:S,packages:I}}function Lt(n,e,{options:t},o){for(const{
option:i,value:s}of t){const r=o.vendor==="amd"?o.archs:[];const a=i.path==="flydsl.compile.arch"?kn(s,r):s;if(a instanceof R.HR){n.fail(a.about(`options: ${i.path}`),"Name it, or give gpu-archs.")}else{
e.set(i.variable,a,`options: ${i.path}`,(0,$.n0)(i.variable)?void 0:a)}}}function Ut(n){return n.filter(({name:e,value:t})=>Buffer.byteLength(`${e}=${t}`)>Hn).map(({name:e})=>(0,C.z3)("bad-usage",`${e}\
 would be larger than 128 KiB, and no later program could start.`))}async function Nt(n,e,t){const o={...n,variables:(0,v.hS)(n)};const i=st(o,e);if(Array.isArray(i))return{environment:void 0,diagnostics:i};
const{settings:s,edits:r}=i;const a=new X(o);const{target:c,packages:b,...I}=await wt(a,i);const S=z(a,s,r.map(({name:y})=>y));const M=new v.iC(o,n.variables,s.preserve);Ct(a,M,I);$t(a,M,c,I);for(const[
y,kt]of Object.entries({CMAKE_RIG_CACHE:B.Sk,CMAKE_RIG_GPUS:B.$7})){const $n=(0,m.wG)(o).join(t,kt);M.set(y,$n,"cmake-rig",$n)}const V=b?.torch;const dn=(0,P.Am)([...i.runsPython&&V?["torch"]:[],...s["\
library-path"]]);Wn(a,M,dn,I,V);if(s.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(y=>M.outdated().includes(y))){J(a,M,S,i.command!==void 0)}Lt(a,M,i,c);Cn(M,o,r);Yn(a,M,V);if(i.options.some(({option:y})=>y.
path.startsWith("flydsl."))){Fn(a,M)}const Y=M.list();const F=[...a.diagnostics,...Ut(Y)];const xt={[B.Sk]:(0,B.JJ)(c,M,i.config),[B.$7]:(0,B.sS)(c)};const Bt=F.some(C.bJ)?[]:Y;return{environment:{target:c,
...I,cluster:S,exports:Bt,outdated:M.outdated(),files:xt},diagnostics:F}}var Pn=h(1650);var an=h(7140);var Ht=h(2915);var cn=h(8850);;function Sn(n){return{report:(0,cn.EI)({diagnostics:[(0,C.z3)("wri\
te-failed",n.about("The temporary folder cannot be written"))]})}}async function jt(n,e){const t=(0,Pn.z3)(an.DW);if(t instanceof R.HR)return Sn(t);const{environment:o,diagnostics:i}=await Nt((0,m.g8)(
n.cwd),{...n,command:e},t);if(!o||i.some(C.bJ)){(0,an.v$)(t);return{report:(0,cn.EI)({diagnostics:i,notes:["Nothing was exported."]}),found:o}}const s=(0,Pn.z3)(()=>{(0,an.hV)(t,o.files)});if(s instanceof
R.HR)return Sn(s);return{report:(0,cn.EI)({diagnostics:i,listings:(0,Ht.FJ)(o)}),found:o,ready:{environment:o,folder:t}}}function Gt({exports:n,outdated:e}){const t=new Set([...e,...n.map(({name:i})=>i)].
map(i=>(0,v.Ew)(process,i)));const o=Object.entries(process.env).filter(([i])=>!t.has((0,v.Ew)(process,i)));return Object.fromEntries([...o,...n.map(({name:i,value:s})=>[i,s])])}}),7288:(function(W,G,h){
h.d(G,{$J:function(){return A},DU:function(){return $},FF:function(){return U},I2:function(){return d},Sn:function(){return g},TR:function(){return _},wS:function(){return p}});var C=h(3342);var R=h(5324);
var v=h(968);const P=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/i;const m=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;function $(E){const[,u,l="",D="",
O=""]=P.exec(E.toLowerCase())??[];const T=Number(`${u??""}${l}`);if(T<30)return void 0;return{number:T,variant:D,code:O==="+ptx"?"":O,hasPtx:O!==""&&O!=="-real"}}function U({number:E,variant:u,code:l}){
return`${E}${u}${l}`}function p({number:E,variant:u,hasPtx:l}){return`${Math.floor(E/10)}.${E%10}${u==="a"?"a":""}${l?"+PTX":""}`}function d(E){const u=l=>{const[,D="",O=""]=/^(gfx[\da-f]+|[\d.]+)(.*)/.
exec(l)??[];return`${D.padStart(8," ")}${O}`};return(0,v.Am)(E).sort((l,D)=>u(l)<u(D)?-1:1)}function _(E){const u=(0,C.bg)(E,O=>{const T=O.toLowerCase();if(m.test(T)||$(T))return T;return new C.HR(`${(0,
R.TL)(O)} is not an architecture such as 80, 9.0a, 8.6+PTX or gfx942`)});if(u instanceof C.HR)return u;const l=(0,v.Am)(u.map(O=>m.test(O)?"amd":"nvidia"));const[D]=l;return D&&l.length===1?{vendor:D,
archs:u}:new C.HR("it mixes NVIDIA and AMD architectures")}const f=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];
function g(E){if(!(Number.parseFloat(E)<11.1))return void 0;const u=Number.parseInt(E,10);return f.filter(([,l,D])=>l<=u&&u<=D).map(([l])=>l)}function A(E,u){if(E.includes(u.number))return u;const l=Math.
max(...E.filter(D=>D<u.number));return l>0?{number:l,variant:"",code:"",hasPtx:true}:void 0}}),8532:(function(W,G,h){h.d(G,{$7:function(){return m},JJ:function(){return U},Sk:function(){return P},sS:function(){
return p}});var C=h(4923);var R=h(351);var v=h(3515);const P="cache.cmake";const m="gpus.json";function $(d,_,f){return`set(${d} ${(0,C.ce)(f)} CACHE ${_} "Set by cmake-rig" FORCE)
`}function U({vendor:d},_,f){const{cuda:g,rocm:A}=(0,v.Jb)(f);const E=new Set({nvidia:["WITH_GPU",...g],amd:["WITH_ROCM",...A],none:[]}[d]);const u=new Set(["WITH_GPU","WITH_ROCM",...g,...A]);const l=(0,
R.ry)(_.get("PYTORCH_ROCM_ARCH")??"",/[; ]/).join(";");const D={CMAKE_CUDA_ARCHITECTURES:_.get("CUDAARCHS"),CMAKE_HIP_ARCHITECTURES:l,GPU_TARGETS:l};return[...[...u].map(O=>$(O,"BOOL",E.has(O)?"ON":"O\
FF")),...Object.entries(D).flatMap(([O,T])=>T?$(O,"STRING",T):[])].join("")}function p({gpus:d}){const _=[{gpus:d.map((f,g)=>({id:String(g),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},
local:_},void 0,2)}
`}}),8390:(function(W,G,h){h.d(G,{Ew:function(){return m},Mc:function(){return P},TP:function(){return v},hS:function(){return $},iC:function(){return U}});var C=h(968);var R=h(6906);const v="CMAKE_RI\
G_DETECTED";function P(p,d){return(0,C.Am)((p??"").split(d)).filter(Boolean)}function m({platform:p},d){return p==="win32"?d.toUpperCase():d}function $(p){const d=new Map(Object.entries(p.variables).map(
([f,g])=>[m(p,f),g]));const{delimiter:_}=(0,R.wG)(p);for(const[f,g]of new URLSearchParams(d.get(v))){const A=m(p,f);if(A==="PATH"){d.set(A,P(d.get(A),_).filter(E=>E!==g).join(_))}else if(d.get(A)===g)
d.delete(A)}d.delete(v);return Object.fromEntries(d)}class U{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(d,_,f){this.machine=d;this.inherited=_;this.preserved=new Set(
f.map(g=>m(d,g)))}get(d){const _=m(this.machine,d);const f=this.preserved.has(_)||_==="PATH";return this.byName.get(_)?.value??(f?this.inherited[d]:void 0)??this.machine.variables[_]}set(d,_,f,g){const A=m(
this.machine,d);if(this.preserved.has(A))return;this.byName.set(A,{name:d,value:_,source:f,shown:g});if(A!=="PATH")this.detected.delete(d)}offer(d,_,f){if(!_||this.get(d)||this.preserved.has(m(this.machine,
d)))return;this.set(d,_,f,_);this.detected.set(d,_)}prepend(d,_,f){const{delimiter:g}=(0,R.wG)(this.machine);const A=P(this.get(d),g);const E=this.byName.get(d);const u=`${_}${g}${E?.shown??"\u2026"}`;
this.set(d,(0,C.Am)([_,...A]).join(g),E?`${f}; ${E.source}`:f,u)}offerOnPath(d,_,f){const{machine:g}=this;const A=(0,R.wG)(g);const E=(D,O)=>g.files.isProgram(A.join(D,(0,R.kX)(g,O)));const u=P(this.get(
"PATH"),A.delimiter);const l=u.find(D=>E(D,_))===d||E(d,"python3");if(u.includes(d)&&l)return;this.prepend("PATH",d,f);if(!u.includes(d)&&!this.preserved.has("PATH")){this.detected.append("PATH",d)}}list(){
const d=new URLSearchParams(this.detected);for(const[g,A]of new URLSearchParams(this.inherited[v])){if(g==="PATH"?!d.has(g,A):!this.byName.has(m(this.machine,g))){d.append(g,A)}}const _=d.size>0||this.
inherited[v]!==void 0;const f={name:v,value:d.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),..._?[f]:[]]}outdated(){return Object.keys(this.inherited).filter(d=>d!==v&&this.
get(d)===void 0)}}}),2915:(function(W,G,h){h.d(G,{FJ:function(){return d},NE:function(){return p},xS:function(){return $}});var C=h(7288);var R=h(8390);var v=h(5324);var P=h(968);var m=h(8376);function $({
target:f}){const g=f.archs.map(A=>{const E=(0,C.DU)(A);return E?(0,C.FF)(E):A});return(0,C.I2)(g).join(";")}function U({exports:f}){return f.filter(({name:g})=>g!==R.TP)}function p(f){const{target:g,cuda:A,
rocm:E,cluster:u}=f;const{vendor:l,gpus:D,source:O,driver:T}=g;const N=U(f).map(L=>[L.name,{value:L.shown,source:L.source}]);return{gpu:{vendor:l,count:D.length,archs:$(f),driver:T,devices:D,source:l===
"none"?void 0:O},cuda:A,rocm:E,cluster:u,variables:Object.fromEntries(N)}}function d(f){const{target:g,cuda:A,rocm:E,cluster:u}=f;const l=[...(0,P.Tr)(g.gpus.map(({name:N})=>N))].map(([N,L])=>`${L} \xD7 ${N}`);
const D=u.hosts.length>0?`, ${(0,v.hS)(u.hosts.length,"host")}: ${(0,v.KE)(u.hosts,4)}`:"";const O=Object.entries({CUDA:A,ROCm:E}).flatMap(([N,L])=>L?[[N,`${L.version??"unknown version"} in ${L.root}`,
L.source]]:[]);const T=[["GPUs",l.join(", ")||"none",l.length>0?g.source:""],...O,["Cluster",u.kind+D,""],...U(f).map(({name:N,shown:L,source:K})=>[N,L??"(not shown)",K])];return[{title:"Environment",
columns:["What","Value","From"],rows:T}]}function _({exports:f,outdated:g}){return[...g.map(A=>`unset ${shellQuote(A)}
`),...f.map(({name:A,value:E})=>`export ${A}=${shellQuote(E)}
`)].join("")}}),3059:(function(W,G,h){h.d(G,{M:function(){return P},n:function(){return U}});var C=h(1421);var R=h.n(C);var v=h(1650);function P(p){return{status:void 0,stdout:"",stderr:p}}function m({
code:p,message:d}){const _=p??d;return{...P(`it cannot be started (${_})`),startError:_}}function $(p){return new Promise(d=>{p.on("error",_=>{d(m(_))});p.on("close",(_,f)=>{if(f)d({...P(`it died of ${f}`),
signal:f});else d({status:_??1,stdout:"",stderr:""})})})}function U(p,d,_){try{const f=(0,C.spawn)(p,d,_);return{child:f,finished:$(f)}}catch(f){if(!(0,v.Or)(f))throw f;return{finished:Promise.resolve(
m(f))}}}}),6906:(function(W,G,h){h.d(G,{Kp:function(){return E},wG:function(){return f},kX:function(){return g},g8:function(){return _},K7:function(){return A}});var C=h(6760);var R=h.n(C);var v=h(1650);
var P=h(3059);;const m=20;const $=4e6;const U=process.platform!=="win32";function p(u){const{pid:l}=u;if(l!==void 0)(0,v.CD)(()=>process.kill(U?-l:l,"SIGKILL"));u.stdout?.destroy();u.stderr?.destroy();
u.unref()}function d(u,l,{cwd:D,variables:O,seconds:T=m}){const{child:N,finished:L}=(0,P.n)(u,l,{cwd:D,env:O,stdio:["ignore","pipe","pipe"],detached:U});if(!N)return L;return new Promise(K=>{const z={
stdout:"",stderr:""};const J=w=>{clearTimeout(B);p(N);K((0,P.M)(w))};const B=setTimeout(J,T*1e3,`it did not answer within ${T} seconds`);for(const w of["stdout","stderr"]){N[w]?.setEncoding("utf8").on(
"data",Z=>{z[w]+=Z;if(z[w].length>$)J("it does not stop printing")})}void L.then(w=>{clearTimeout(B);K(w.status===void 0?w:{...w,...z})})})};function _(u){return{platform:process.platform,cwd:u,variables:process.
env,files:v.aq,probe:(l,D,O)=>d(l,D,{cwd:u,variables:O})}}function f({platform:u}){return u==="win32"?R().win32:R().posix}function g({platform:u},l){return u==="win32"&&!/\.exe$/i.test(l)?`${l}.exe`:l}
function A(u,l){const D=f(u);return(u.variables.PATH??u.variables.Path??"").split(D.delimiter).filter(O=>D.isAbsolute(O)).map(O=>D.join(O,g(u,l))).find(O=>u.files.isProgram(O))}function E(u,l){const D=f(
u);if(D.basename(l)===l)return A(u,l);const O=D.resolve(u.cwd,l);return[O,g(u,O)].find(T=>u.files.isProgram(T))}})};;
