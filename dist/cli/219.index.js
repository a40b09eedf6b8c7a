"use strict";exports.id=219;exports.ids=[219];exports.modules={1219:(function(H,N,l){l.d(N,{z:function(){return Ut},j:function(){return Nt}});var I=l(2869);var R=l(3342);var E=l(8390);var D=l(968);var p=l(6906);var M=l(
6092);var w=l(578);var A=l(5324);;const m=new R.HR(`it names more than the limit of ${w.b.hosts} hosts`);const O=1024;function u(n){const[,e,t=e]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(n)??[];const o=Number(
t)-Number(e)+1;return e&&o>0?{first:Number(e),count:o,width:e.length}:new R.HR(`${(0,A.TL)(n)} is not a number or a rising range`)}function _(n){if(n.replace(/\[[^\]]*\]/g,"0").length>O){return new R.
HR(`a name is longer than ${O} characters`)}return(0,R.bg)(n.match(/\[[^\]]*\]|[^[]+/g)??[],e=>e.startsWith("[")?(0,R.bg)(e.slice(1,-1).split(","),u):e)}function g(n){return typeof n==="string"?1:n.reduce(
(e,{count:t})=>e+t,0)}function f(n){if(typeof n==="string")return[n];return n.flatMap(({first:e,count:t,width:o})=>Array.from({length:t},(i,s)=>String(e+s).padStart(o,"0")))}function c(n){const e=n.findLastIndex(
t=>typeof t!=="string");return n.map(f).reduce((t,o,i)=>i===e?t.flatMap(s=>o.map(r=>s+r)):o.flatMap(s=>t.map(r=>r+s)),[""])}function h(n){if(/[[\]]/.test(n.replace(/\[[^[\]]*\]/g,""))){return new R.HR(
"its brackets are not in pairs, or are nested")}const e=(0,R.bg)(n.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],_);if(e instanceof R.HR)return e;const t=e.reduce((o,i)=>o+i.reduce((s,r)=>s*g(r),1),0);return t>
w.b.hosts?m:e.flatMap(c)};const b=new Set(["NGC_JOB_ID","NGC_ARRAY_SIZE","NGC_GPUS_PER_NODE","SLURM_JOB_ID","SLURM_JOBID","SLURM_JOB_USER","SLURM_JOB_PARTITION","SLURM_JOB_NAME","SLURM_JOB_NODELIST","\
SLURM_NNODES","SLURM_LOG_DIR","SLURMD_NODENAME"]);const P=15e3;const S=29500;function T(n,...e){return e.map(t=>n.value(t)).find(Boolean)}function U(n,e,t){const o=Object.entries(n).map(([a,d=""])=>[a,
d]);const i=o.flatMap(([a,d])=>(0,M.n0)(a)&&d.length>=6?d:[]);const s=(a,d)=>!(0,M.n0)(a)&&!t.includes(a)&&!/:\/\/[^/\s]*@/.test(d)&&!(d.includes("=")&&(/EXPORT|ENV/.test(a)||(0,M.n0)(d)))&&!i.some(v=>d.
includes(v));const r=o.filter(([a,d])=>e(a)&&s(a,d));return Object.fromEntries(r.sort(([a],[d])=>(0,D.n6)(a,d)))}function K(n,e,t){const o=e.find(r=>n.value(r))??"";const i=h(n.value(o)??"");if(!(i instanceof
R.HR))return i;const s=i.about(`${o} is not a host list`);if(t)n.fail(s);else n.doubt(s);return[]}function y(n,e,t){const{variables:o}=n.machine;const i=e["cluster-info"];const s=T(n,"SLURM_JOB_ID","S\
LURM_JOBID")?"slurm":n.value("NGC_ARRAY_SIZE")?"ngc":"local";const r=s==="slurm"?K(n,["SLURM_JOB_NODELIST","SLURM_NODELIST"],e.rendezvous):[];const a=C=>b.has(C)||i!=="basic"&&/^(?:SLURMD?|NGC)_/.test(
C);const d=U(o,a,t);const v=i==="all"?Object.keys(o).filter(C=>!(C in d)).sort(D.n6):void 0;return{kind:s,hosts:r,variables:d,otherNames:v}}function Y(n,e,{kind:t,hosts:o},i){const s=(...C)=>T(n,...C);
const r=Number(s("NGC_ARRAY_SIZE"))*Number(s("NGC_GPUS_PER_NODE"));const a={slurm:()=>({address:K(n,["SLURM_STEP_NODELIST"],true)[0]??o[0],job:s("SLURM_JOB_ID","SLURM_JOBID"),size:s("SLURM_NTASKS","SL\
URM_NPROCS"),ranks:{RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")}}),ngc:()=>({address:s("NGC_MASTER_ADDR"),job:s("NGC_JOB_ID"),size:r>0?String(r):void 0,ranks:{NODE_RANK:s(
"NGC_ARRAY_INDEX")}}),local:()=>({address:"127.0.0.1",job:void 0,size:void 0,ranks:{}})}[t]();const d=a.job?.replace(/\D/g,"").slice(-4);const v=`rendezvous: ${t}`;e.offer("MASTER_ADDR",a.address,v);e.
offer("MASTER_PORT",String(d?P+Number(d):S),v);e.offer("WORLD_SIZE",a.size,v);if(i){for(const[C,$]of Object.entries(a.ranks)){e.offer(C,$,v)}}if(!e.get("MASTER_ADDR")){n.doubt(`rendezvous: this ${t} j\
ob does not name its first host, so MASTER_ADDR is not set.`)}}var z=l(4923);var j=l(351);var Q=l(3515);;const cn="cache.cmake";const dn="gpus.json";function un(n,e,t){return`set(${n} ${(0,z.ce)(t)} C\
ACHE ${e} "Set by cmake-rig" FORCE)
`}function wn({vendor:n},e,t){const{cuda:o,rocm:i}=(0,Q.Jb)(t);const s=new Set({nvidia:["WITH_GPU",...o],amd:["WITH_ROCM",...i],none:[]}[n]);const r=new Set(["WITH_GPU","WITH_ROCM",...o,...i]);const a=(0,
j.ry)(e.get("PYTORCH_ROCM_ARCH")??"",/[; ]/).join(";");const d={CMAKE_CUDA_ARCHITECTURES:e.get("CUDAARCHS"),CMAKE_HIP_ARCHITECTURES:a,GPU_TARGETS:a};return[...[...r].map(v=>un(v,"BOOL",s.has(v)?"ON":"\
OFF")),...Object.entries(d).flatMap(([v,C])=>C?un(v,"STRING",C):[])].join("")}function Un({gpus:n}){const e=[{gpus:n.map((t,o)=>({id:String(o),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},
local:e},void 0,2)}
`}var G=l(7288);;const fn=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function ln({files:n},e){return fn.test(e)||fn.test(n.realPath(e))}function hn(n,e){const[t=[],o=[]]=[
n,e].map(s=>(s.match(/\d+/g)??[]).map(Number));const i=t.findIndex((s,r)=>s!==o[r]);return i<0?t.length-o.length:(t[i]??0)-(o[i]??-1)}function x(n,e,t){return n.files.list(e).filter(o=>t.test(o)).sort(
(o,i)=>hn(i,o)).map(o=>(0,p.wG)(n).join(e,o))}function q(n,e){const t=(0,p.wG)(n.machine);return e.flatMap(o=>{const i=n.value(o);if(i===void 0)return[];if(t.isAbsolute(i)&&n.machine.files.isFolder(i)){
return{root:t.resolve(i),source:o}}const s=i.includes(t.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";n.fail(`${o}=${(0,A.TL)(i)} is not the full path of a folder tha\
t exists.`,s);return[]})}function mn(n,[e,...t]){const{files:o}=n.machine;const i=e&&t.find(({root:s})=>o.realPath(s)!==o.realPath(e.root));if(!i)return;n.doubt(`${e.source} and ${i.source} name diffe\
rent toolkits, ${e.root} and ${i.root}. The first is used for what the job leaves unset.`,"Set only one of them.")};const Nn="/usr/lib/nvidia-cuda-toolkit";function pn({machine:n},e){const t=(0,p.wG)(
n);const o=n.files.realPath(e);const i=t.dirname(o)===n.files.realPath(t.dirname(e));return i||t.basename(o)!==t.basename(e)?e:o}function X(n,e){const{machine:t}=n;const o=(0,p.wG)(t).join(e,"bin",(0,
p.kX)(t,"nvcc"));return t.files.isProgram(o)?pn(n,o):void 0}async function _n(n,e){const t=(0,p.wG)(n.machine);const o=pn(n,e);const{stdout:i,stderr:s}=await n.probe(o,"-v","__cmake_rig__");const r=/^#\$ TOP=(.+?)\r?$/m.
exec(`${i}
${s}`)?.[1];const a=r&&t.resolve(r).replace(/[/\\]targets[/\\][^/\\]+$/,"");const d=a&&!a.startsWith(Nn)&&X(n,a);return d?a:t.resolve(o,"..","..")}async function jn(n){const e=q(n,["CUDA_HOME","CUDATo\
olkit_ROOT"]);const t=n.value("CUDACXX");if(t){const o=(0,p.Kp)(n.machine,t)??(0,p.Kp)(n.machine,t.split(" -",1).join(""));if(!o){n.fail(`CUDACXX=${(0,A.TL)(t)} is not a program that exists.`,"Correct\
 it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(o)){e.push({root:await _n(n,o),source:"CUDACXX"})}}mn(n,e);return[...e,...q(n,["CUDA_PATH"])][0]}async function gn(n,e){const{machine:t}=n;const o=(0,
p.wG)(t);const i=(0,p.K7)(t,"nvcc");if(i)return{root:await _n(n,i),source:"nvcc on PATH"};const s=n.value("CONDA_PREFIX");const r=n.value("PROGRAMFILES")??"C:\\Program Files";const a=t.platform==="win\
32"?x(t,o.join(r,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...x(t,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(s?[s,o.join(s,"Library")]:[]).map(d=>({root:d,source:"CONDA_P\
REFIX"})),...(await e()).flatMap(d=>x(t,d,/^cu\d+$/)).map(d=>({root:d,source:"pip"})),...a.map(d=>({root:d,source:"its usual folder"}))].find(({root:d})=>X(n,d))}function Hn({machine:n},e){const t=o=>n.
files.read((0,p.wG)(n).join(e,o))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(t("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(t("version.txt"))?.[1]}async function Gn(n,e){const[
t,o]=await Promise.all([n.probe(e,"--version"),n.probe(e,"--list-gpu-arch")]);const i=/\bV(\d+\.\d+[\d.]*)/.exec(t.stdout)?.[1];if(!i)n.probeFailed(e,t);const s=o.stdout.match(/(?<=^compute_)\d+/gm)?.
map(Number);return{version:i,archs:s??(0,G.Sn)(i??"")}}function xn({machine:n},e){const{files:t}=n;const o=(0,p.wG)(n);const i=[e,...x(n,o.join(e,"targets"),/-linux$/)];const s=(a,d)=>a.flatMap(v=>d.map(
C=>o.join(v,C)));const r=n.platform==="win32"?s([e],["bin/x64","bin"]):[...s([e],["lib64"]),...s(i.toReversed(),["lib"])];return{include:s(i,["include"]).find(a=>t.isFile(o.join(a,"cuda_runtime.h"))),
libraries:r.find(a=>t.list(a).some(d=>/^(?:libcudart\.so|cudart64_)/.test(d)))}}async function Bn(n,e){let t=await jn(n)??await gn(n,e);if(t&&!X(n,t.root)&&(0,p.K7)(n.machine,"nvcc")){n.doubt(`${t.source}\
 names ${t.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);t=await gn(n,e)}if(!t)return void 0;const o=X(n,t.root);const i=o?await Gn(n,o):void 0;const s=i?.version??
Hn(n,t.root);return{...t,compiler:o,version:s,archs:i?.archs,...xn(n,t.root)}};const Kn=128*1024-1;const En="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x";function Fn(n){const e=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.
exec(n);if(!e)return new R.HR(`it is not an edit; ${En}`);const[t,o="",i,s]=e;const r=n.slice(t.length);if(!M.nN.test(o)){const a=/^[\w .-]{1,40}$/.test(o)?(0,A.TL)(o):"what stands before the =";return new R.
HR(`${a} is not a variable name; ${En}`)}if((0,M.Bs)(o))return new R.HR(`${o} belongs to the runner, and cannot be set`);if(r.includes("\0"))return new R.HR(`the value of ${o} has a NUL character`);return{
name:o,operator:s,delimiter:i,value:r}}function kn(n,e,t){const{operator:o,value:i,delimiter:s=t}=n;if(o==="")return i;if(o==="?")return e===void 0?i:void 0;const[r,a]=[(0,E.Mc)(e,s),(0,E.Mc)(i,s)];if(e===
void 0&&(o==="-"||a.length===0))return void 0;if(o==="^")return(0,D.Am)([...a,...r]).join(s);if(o==="+")return(0,D.Am)([...r,...a]).join(s);const d=new Set(a);return r.filter(v=>!d.has(v)).join(s)}var Rn=l(
2801);;const Vn={toolkit:"no CUDA or ROCm toolkit with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function yn({platform:n}){return n==="win32"?
"PATH":n==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function Wn(n,{rocm:e}){const{machine:t}=n;const o=(i,...s)=>i?s.map(r=>(0,p.wG)(t).join(i,r)):[];return[...o(n.value("ROCmVersion_DIR"),"llvm\
/lib","lib"),...[e?.root??n.value("ROCM_PATH"),"/opt/rocm"].flatMap(i=>o(i,"llvm/lib","lib/llvm/lib")),...x(t,"/usr/lib",/^llvm-\d+$/).flatMap(i=>o(i,"lib"))].find(i=>t.files.isFile(`${i}/libomptarget\
.so`))}function Yn(n,e,t,o,i){const s={toolkit:()=>[o.cuda?.libraries,o.rocm?.libraries],openmp:()=>[Wn(n,o)],torch:()=>[i?.libraries]};for(const r of t.toReversed()){const a=s[r]().filter(d=>d!==void 0);
if(a.length===0){n.doubt(`library-path has ${r}, but ${Vn[r]}.`)}for(const d of a.filter(v=>!ln(n.machine,v))){e.prepend(yn(n.machine),d,`library-path: ${r}`)}}}function zn(n,e,t){const o=(0,E.Mc)(e.get(
"LD_LIBRARY_PATH"),":");for(const i of(0,E.Mc)(n.value("LD_LIBRARY_PATH"),":").filter(s=>o.includes(s))){const s=/\/cuda-(\d+\.\d+)\//.exec(`${i}/ ${n.machine.files.realPath(i)}/`)?.[1];if(/\/stubs\/?$/.
test(i)){n.doubt(`LD_LIBRARY_PATH has ${i}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${i}`)}else if(s&&t?.cudaVersion&&hn(s,
t.cudaVersion)<0){n.doubt(`LD_LIBRARY_PATH has ${i}, which is older than torch's CUDA ${t.cudaVersion} and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH-=${i}`)}}};const Xn=["CUD\
A_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","ROCR_VISIBLE_DEVICES"];function J(n,e){const t=n.filter(({uuid:o})=>o?.toLowerCase().startsWith(e.toLowerCase()));return t.length===1?t[0]:void 0}function nn(n,e){
const t=[];for(const o of n.split(",")){const i=e(o);if(i===void 0)break;t.push(i)}return t}function tn(n){return!/^\s*(?:GPU|MIG)-/.test(n)}function Jn(n,e,t){const o=tn(n);const i=nn(n,s=>{if(!o)return tn(
s)?void 0:t(s.trim());return e[Number.parseInt(s,10)]});return new Set(i).size===i.length?i:[]}function Zn(n,e){const t=new Set;return nn(n,o=>{const i=o.trim();const s=/^\d+$/.test(i)?e[Number(i)]:/^GPU-./i.
test(i)?J(e,i):void 0;if(!s||t.has(s))return void 0;t.add(s);return s})}function Qn(n,e){const t=o=>o.startsWith("GPU-")?J(e,o):/^(?:0|[1-9]\d*)$/.test(o)?e[Number(o)]:void 0;return[...new Set(nn(n,t))]}
function bn(n){return/^(?:|-1|none|void|NoDevFiles)$/i.test(n.trim())};const qn=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in ("torch", "nvidia"):
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function nt(n){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(n)}async function tt(n,e){const{machine:t}=n;const o=(0,p.wG)(t);const i=n.value("PYTHONPATH")?.
split(o.delimiter).filter($=>o.isAbsolute($));const s={...t.variables,PYTHONPATH:i?.join(o.delimiter),PYTHONIOENCODING:"utf-8"};const r=await t.probe(e,["-c",qn],s);if(!/^cmake-rig done\r?$/m.test(r.stdout)){
n.probeFailed(e,r);return void 0}const a=$=>r.stdout.match(new RegExp(`(?<=^cmake-rig ${$} ).+`,"gm"))??[];const d=a("torch").find($=>t.files.isFolder(o.join($,"lib")));const v=d?t.files.read(o.join(d,
"version.py"))??"":"";const C=/^cuda\b.*= *['"]([\d.]+)/m.exec(v)?.[1];return{torch:d?{libraries:o.join(d,"lib"),cudaVersion:C}:void 0,nvidia:a("nvidia")}}var An=l(7158);;function et(n,e){const{settings:t,
command:[o=""]=[]}=e;const i=(0,An.s)(e);const s=(0,An.P)(t.options,i.options);const r=[...i.problems,...s.problems];const a=(V,B)=>{if(!(B instanceof R.HR))return B;r.push((0,I.z3)("bad-usage",B.about(
V)));return void 0};const d=t.variables.flatMap((V,B)=>a(`variables, item ${B+1}`,Fn(V))??[]);const v=t["gpu-archs"].length>0?a("gpu-archs",(0,G.TR)(t["gpu-archs"])):void 0;const C=t["gpu-vendor"];if(v&&
C!=="auto"&&C!==v.vendor){a("gpu-archs",new R.HR(`they are ${v.vendor}'s, but gpu-vendor is ${C}`))}const $=nt(o)?(0,p.Kp)(n,o):void 0;const L=t.python;const F=L&&a("python",(0,p.Kp)(n,L)??new R.HR(`t\
here is no program ${(0,A.TL)(L)}`));if(!L&&!$&&t["library-path"].includes("torch")){a("library-path",new R.HR("torch needs the python input, to know whose torch is meant"))}if(r.length>0)return r;const an=$??
F;return{...e,vendor:v?.vendor??C,archs:v,python:an,runsPython:!!$,options:s.settings,edits:d}};function On({machine:n},e){const t=o=>n.files.read((0,p.wG)(n).join(e,".info",o));return/^\d+(?:\.\d+)+/.
exec(t("version-rocm")??t("version")??"")?.[0]}function ot(n){const{machine:e}=n;const t=(0,p.wG)(e);const o=(0,p.K7)(e,"hipcc");if(o){const d=t.resolve(e.files.realPath(o),"..","..").replace(/[/\\]hip$/,
"");return{root:d,source:"hipcc on PATH"}}const i=n.value("PROGRAMFILES")??"C:\\Program Files";const s=e.platform==="win32"?x(e,t.join(i,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...x(e,"/opt\
/rocm",/^core-\d/),...x(e,"/opt",/^rocm-\d/)];const r=d=>e.files.list(t.join(d,"bin")).some(v=>v.startsWith("hipcc"));const a=s.find(d=>On(n,d)??r(d));return a?{root:a,source:"its usual folder"}:void 0}
function it(n){const{machine:e}=n;const t=e.platform==="win32";const o=q(n,["ROCM_HOME","ROCM_PATH",...t?["HIP_PATH"]:[]]);mn(n,o);const i=o[0]??ot(n);if(!i)return void 0;const s=(0,p.wG)(e).join(i.root,
t?"bin":"lib");return{...i,version:On(n,i.root),libraries:e.files.isFolder(s)?s:void 0}}var st=l(7975);;class W{machine;diagnostics=[];constructor(e){this.machine=e}value(e){return this.machine.variables[(0,
E.Ew)(this.machine,e)]||void 0}probe(e,...t){return this.machine.probe(e,t,this.machine.variables)}fail(e,t){this.diagnostics.push((0,I.z3)("bad-environment",e,{hint:t}))}doubt(e,t){this.diagnostics.push(
(0,I.$e)("doubtful-environment",e,{hint:t}))}note(e){this.diagnostics.push((0,I.lm)("doubtful-environment",e))}probeFailed(e,{status:t,stdout:o,stderr:i},s){const r=(0,st.stripVTControlCharacters)(`${i}\

${o}`).trim().split("\n",2).join(" ");const a=t===void 0?i:`it ${t===0?"printed":`exited with ${t} and printed`} ${(0,A.TL)(r)}`;this.diagnostics.push((0,I.$e)("probe-failed",`${e} gave no usable answ\
er: ${a}.`,{hint:s}))}};function en(n){return n.flatMap(({arch:e})=>e??[])};const rt=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/nodes"];const Z="HSA_OVERRIDE_GFX_VERSI\
ON";function Dn(n,e,t){return`gfx${n}${e.toString(16)}${t.toString(16)}`}function Pn(n,e){const t=n.value(`${Z}_${e}`)??n.value(Z);const[o,i=0,s=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(t??"")?.slice(1).map(Number)??
[];return o===void 0?void 0:Dn(o,i,s)}function at(n,e,t){const o=n.machine.files.read(`${e}/${t}/properties`)??"";const i=d=>new RegExp(`^${d} (\\d+)$`,"m").exec(o)?.[1]??"0";const s=Number(i("gfx_tar\
get_version"));if(s===0||i("simd_count")==="0")return void 0;const r=Dn(Math.floor(s/1e4),Math.floor(s/100)%100,s%100);const a=BigInt(i("unique_id"));return{name:`AMD ${r}`,arch:Pn(n,t)??r,uuid:a===0n?
void 0:`GPU-${a.toString(16).padStart(16,"0")}`,device:`/dev/dri/renderD${i("drm_render_minor")}`}}function ct(n){const{files:e}=n.machine;const t=rt.find(s=>e.isFolder(s));if(!t)return void 0;const o=e.
list(t).filter(s=>/^\d+$/.test(s)).sort((s,r)=>Number(s)-Number(r)).flatMap(s=>at(n,t,s)??[]);if(o.length===0)return void 0;const i=e.canOpen("/dev/kfd")?o.filter(({device:s})=>e.canOpen(s)):[];if(i.length===
0){n.doubt(`The kernel lists ${(0,A.hS)(o.length,"AMD GPU")}, but this user can open none.`,"It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.")}return i.map(({name:s,arch:r,uuid:a})=>({
name:s,arch:r,uuid:a}))}function dt(n){return n.split(/^Agent \d+/m).flatMap(e=>{const t=s=>new RegExp(`^ *${s}: +(\\S.*)$`,"m").exec(e)?.[1]?.trim();const o=/^gfx[\da-f]+$/.exec(t("Name")??"")?.[0];const i=/^GPU-[\da-f]+$/.
exec(t("Uuid")??"")?.[0];return o&&o!=="gfx000"?{name:t("Marketing Name")??`AMD ${o}`,arch:o,uuid:i}:[]})}async function ut(n){const{machine:e}=n;const t=[n.value("ROCM_HOME"),n.value("ROCM_PATH"),"/o\
pt/rocm"];const o=(0,p.K7)(e,"rocminfo")??t.flatMap(s=>s?(0,p.wG)(e).join(s,"bin/rocminfo"):[]).find(s=>e.files.isProgram(s));if(!o)return void 0;const i=await e.probe(o,[],{...e.variables,ROCR_VISIBLE_DEVICES:void 0});
if(i.status===0&&/^Agent \d/m.test(i.stdout))return dt(i.stdout);n.probeFailed("rocminfo",i,"The AMD driver may be broken or not loaded.");return void 0}function ft(n,e){const{variables:t}=n.machine;const o=t.
HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[i,s]=[t.ROCR_VISIBLE_DEVICES,t[o]];const r=i===void 0?[...e]:Zn(i,e);const a=s===void 0?r:Qn(s,r);if(a.length===0){const[
d,v=""]=r.length===0?["ROCR_VISIBLE_DEVICES",i]:[o,s];const C=`${d}=${(0,A.TL)(v)} hides all ${(0,A.hS)(e.length,"AMD GPU")}.`;const $=`${o} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so s\
et only one of them.`;if(bn(v))n.note(C);else n.doubt(C,i!==void 0&&r.length>0?$:void 0)}return a}function lt(n,e){for(const[t,o=""]of Object.entries(n.machine.variables)){if(!t.startsWith(Z))continue;
const i=Pn(n,t.slice(Z.length+1));if(!i){n.doubt(`${t}=${(0,A.TL)(o)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else{n.doubt(`${t}=${o} makes ROCm treat ${e[0]?.name??"a GPU"} as ${i}\
, so that is what is built for.`)}}}async function ht(n){const e=ct(n);const t=e??await ut(n)??[];if(t.length===0)return void 0;lt(n,t);const o=ft(n,t.map((i,s)=>({...i,id:String(s)})));return{vendor:"\
amd",visible:o,archs:en(o),source:e?"KFD topology":"rocminfo"}};const mt="/usr/lib/wsl/lib/nvidia-smi";const vn=["index","uuid","compute_cap","driver_version","memory.total","name"];const In={badArgument:2,
noDevices:6};function Cn(n,e,t){return n.probe(e,`--query-gpu=${t.join(",")}`,"--format=csv,noheader,nounits")}function pt(n,e){return n.split("\n").flatMap(t=>{const o=t.split(",").map(r=>r.trim());const i=(r,a)=>a.
exec(o[e.indexOf(r)]??"")?.[0];if(o.length<e.length||!i("index",/^\d+$/))return[];const s=i("memory.total",/^\d+/);return{id:i("index",/^\d+$/),name:o.slice(e.length-1).join(", "),uuid:i("uuid",/^GPU-[\w-]+$/),
arch:i("compute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),memoryMiB:s?Number(s):void 0,driver:i("driver_version",/^\d+(?:\.\d+)+$/),instances:[]}})}function _t(n,e){let t;for(const o of e.split("\n")){const i=/^GPU (\d+):/.
exec(o)?.[1];if(i)t=n[Number(i)];const[,s,r]=/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/.exec(o)??[];if(s){t?.instances.push({name:`${t.name} MIG ${s}`,arch:t.arch,uuid:r,id:r})}}}async function gt(n,e){const t=n.
probe(e,"-L");let o=vn;let i=await Cn(n,e,o);if(i.status===In.badArgument){o=vn.filter(a=>a!=="compute_cap");i=await Cn(n,e,o)}const s=pt(i.stdout,o);const r=i.status===In.noDevices||i.status===0&&/^(?:No devices.*)?$/.
test(i.stdout.trim());if(!r&&(i.status!==0||s.length===0)){n.probeFailed("nvidia-smi",i,"The NVIDIA driver may be broken or not loaded.")}_t(s,(await t).stdout);return s}function Et(n,e){if(e===void 0){
return n.flatMap(i=>i.instances.length>0?i.instances:i)}const t=i=>i.instances[0]??i;const o=n.flatMap(i=>i.instances);return Jn(e,n.map(t),(0,D.x)(i=>{const s=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(i)?.[1];
const r=J(n,s??i);return J(o,i)??(r&&(s?{...t(r),uuid:i}:t(r)))}))}async function Rt(n){const{machine:e}=n;const t=(0,p.K7)(e,"nvidia-smi")??[mt].find(a=>e.files.isProgram(a));const o=t?await gt(n,t):
[];if(o.length===0)return void 0;const i=e.variables.CUDA_VISIBLE_DEVICES;const s=Et(o,i);let r=en(s);if(i!==void 0&&s.length===0){const a=`CUDA_VISIBLE_DEVICES=${(0,A.TL)(i)} hides all ${(0,A.hS)(o.length,
"NVIDIA GPU")}.`;if(bn(i))n.note(a);else{n.doubt(a,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}else if(i!==void 0&&tn(i)&&s.length<o.length){const a=(0,D.Am)(
en(o));if(a.length>1&&e.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"){r=a;n.doubt(`The GPUs differ, so CUDA_VISIBLE_DEVICES=${(0,A.TL)(i)} may mean any of them. All their architectures are built for.`,"\
Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}}return{vendor:"nvidia",visible:s.map(({name:a,arch:d,uuid:v,memoryMiB:C,id:$},L)=>({name:a,arch:d,uuid:v,memoryMiB:C,id:i?.split(",")[L]?.
trim()??$})),archs:r,source:"nvidia-smi",driver:o[0]?.driver}};async function bt(n,e){const t=new W(n.machine);const[o,i]=await Promise.all([e==="auto"||e==="nvidia"?Rt(n):void 0,e==="auto"||e==="amd"?
ht(t):void 0]);if(o?.visible.length)return o;n.diagnostics.push(...t.diagnostics);return i?.visible.length?i:void 0}async function At(n,e){const t=await bt(n,e.vendor);const o=t?.visible??[];const{archs:i}=e;
const s=e.settings["min-gpus"];if(o.length<s){const r=e.vendor==="auto"?"":` (gpu-vendor is ${e.vendor})`;const a=`min-gpus is ${s}, but this job can see ${(0,A.hS)(o.length,"GPU")}${r}.`;n.diagnostics.
push((0,I.z3)("too-few-gpus",a))}if(!i&&o.some(({arch:r})=>!r)){n.doubt("The driver does not tell the architecture of every GPU. Drivers before 510 cannot.","Give gpu-archs.")}return{vendor:i?.vendor??
t?.vendor??"none",gpus:o,archs:(0,G.I2)(i?.archs??t?.archs??[]),isRequested:i!==void 0,source:t?.source??"gpu-archs",driver:t?.driver}};const Ot=new Map([[11,450],[12,525],[13,580]]);function Mn({machine:n},e,t,o){
if(!n.files.isFolder(t)||ln(n,t))return;e.offerOnPath(t,o,`the toolkit's ${o}`)}function Dt(n,e,{cuda:t,rocm:o}){const i=(0,p.wG)(n.machine);if(t){for(const s of["CUDA_HOME","CUDA_PATH","CUDAToolkit_R\
OOT"]){e.offer(s,t.root,t.source)}e.offer("CUDACXX",t.compiler,t.source);if(t.compiler)Mn(n,e,i.dirname(t.compiler),"nvcc")}if(o){const s=["ROCM_PATH","ROCM_HOME",...n.machine.platform==="win32"?["HIP\
_PATH"]:[]];for(const r of s)e.offer(r,o.root,o.source);Mn(n,e,i.join(o.root,"bin"),"hipcc")}}function Pt(n,e,t){const o=t?.archs;if(!o)return[...e];return e.flatMap(i=>{const s=(0,G.$J)(o,i);const r=`\
CUDA ${t.version??t.root} cannot compile for architecture ${i.number}`;if(!s)n.doubt(`${r}, so it is left out.`,"That GPU needs an older toolkit.");else if(s!==i){n.doubt(`${r}, so ${s.number} with PT\
X stands in for it.`,"The driver then compiles kernels at start-up. A newer toolkit avoids that.")}return s??[]})}function vt(n,{driver:e},t){const o=Ot.get(Number.parseInt(t?.version??"",10))??0;if(!e||
Number.parseInt(e,10)>=o)return;n.doubt(`CUDA ${t?.version??""} needs driver ${o} or later, but the driver is ${e}.`,"Its programs run only with a forward-compatibility package.")}function on(n,e,t,o,i){
const s=(0,G.I2)(i);const r=s.join(";");if(t.isRequested){if(r)e.set(o,r,"gpu-archs",r);return}e.offer(o,r,t.source);const a=n.value(o);if(!a||/^(?:native|all|all-major)$/.test(a))return;const d=$=>/^(?:gfx[\da-f]+|[\d.]+)/.
exec($)?.[0]??$;const v=a.split(/[; ]/).map(d);const C=s.filter($=>!v.includes(d($)));if(C.length===0)return;n.doubt(`The job's ${o}=${(0,A.TL)(a)} is kept, but lacks ${(0,A.KE)(C)} for the GPUs here.`,
"Unset it, or give gpu-archs.")}function It(n,e,t,{cuda:o}){if(t.vendor==="amd"){on(n,e,t,"PYTORCH_ROCM_ARCH",t.archs)}if(t.vendor!=="nvidia")return;const i=Pt(n,t.archs.flatMap(r=>(0,G.DU)(r)??[]),o);
if(t.isRequested&&i.length===0){n.fail("gpu-archs: the toolkit can compile for none of them.")}const s=i.map(G.wS);on(n,e,t,"CUDAARCHS",i.map(G.FF));on(n,e,t,"TORCH_CUDA_ARCH_LIST",s.filter(r=>!s.includes(
`${r}+PTX`)));vt(n,t,o)};const Ct=/^(?:(?:CUDA|ROCM)_(?:HOME|PATH)|CUDAToolkit_ROOT)$/;function Sn(n,e,t){for(const o of t){const i=kn(o,n.get(o.name),(0,p.wG)(e).delimiter);if(i!==void 0)n.set(o.name,
i,"variables",void 0)}}function Mt(n,{edits:e,settings:t}){const o=new E.iC(n,n.variables,t.preserve);Sn(o,n,e);const i=[...Xn,"CUDA_DEVICE_ORDER"].map(r=>[r,o.get(r)]);const s=e.filter(({name:r,operator:a})=>a===
""&&Ct.test(r)).map(({name:r})=>[(0,E.Ew)(n,r),[o.get(r)].find(a=>a&&n.files.isFolder(a))]);return{...n,variables:{...n.variables,...Object.fromEntries([...i,...s])}}}async function St(n,e){const t=Mt(
n.machine,e);const[o,i,s]=[new W(t),new W(t),new W(t)];const r=F=>e.vendor==="auto"||e.vendor===F;const a=e.python?tt(n,e.python):void 0;const[d,v,C]=await Promise.all([At(o,e),r("nvidia")?Bn(i,async()=>(await a)?.
nvidia??[]):void 0,a]);const $=r("amd")&&d.vendor!=="nvidia"?it(s):void 0;const L=d.vendor!=="amd";n.diagnostics.push(...o.diagnostics,...L?i.diagnostics:[],...s.diagnostics);return{target:d,cuda:L?v:
void 0,rocm:$,packages:C}}function $t(n,e,{options:t},o){for(const{option:i,value:s}of t){const r=o.vendor==="amd"?o.archs:[];const a=i.path==="flydsl.compile.arch"?(0,Rn.rI)(s,r):s;if(a instanceof R.
HR){n.fail(a.about(`options: ${i.path}`),"Name it, or give gpu-archs.")}else{e.set(i.variable,a,`options: ${i.path}`,(0,M.n0)(i.variable)?void 0:a)}}}function Tt(n){return n.filter(({name:e,value:t})=>Buffer.
byteLength(`${e}=${t}`)>Kn).map(({name:e})=>(0,I.z3)("bad-usage",`${e} would be larger than 128 KiB, and no later program could start.`))}async function Lt(n,e,t){const o={...n,variables:(0,E.hS)(n)};
const i=et(o,e);if(Array.isArray(i))return{environment:void 0,diagnostics:i};const{settings:s,edits:r}=i;const a=new W(o);const{target:d,packages:v,...C}=await St(a,i);const $=y(a,s,r.map(({name:k})=>k));
const L=new E.iC(o,n.variables,s.preserve);Dt(a,L,C);It(a,L,d,C);for(const[k,Gt]of Object.entries({CMAKE_RIG_CACHE:cn,CMAKE_RIG_GPUS:dn})){const Ln=(0,p.wG)(o).join(t,Gt);L.set(k,Ln,"cmake-rig",Ln)}const F=v?.
torch;const an=(0,D.Am)([...i.runsPython&&F?["torch"]:[],...s["library-path"]]);Yn(a,L,an,C,F);if(s.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(k=>L.outdated().includes(k))){Y(a,L,$,i.command!==void 0)}
$t(a,L,i,d);Sn(L,o,r);zn(a,L,F);if(i.options.some(({option:k})=>k.path.startsWith("flydsl."))){(0,Rn.Rh)(a,L)}const V=L.list();const B=[...a.diagnostics,...Tt(V)];const jt={[cn]:wn(d,L,i.config),[dn]:Un(
d)};const Ht=B.some(I.bJ)?[]:V;return{environment:{target:d,...C,cluster:$,exports:Ht,outdated:L.outdated(),files:jt},diagnostics:B}}var $n=l(1650);var sn=l(8655);var wt=l(2915);var rn=l(8850);;function Tn(n){
return{report:(0,rn.EI)({diagnostics:[(0,I.z3)("write-failed",n.about("The temporary folder cannot be written"))]})}}async function Ut(n,e){const t=(0,$n.z3)(sn.DW);if(t instanceof R.HR)return Tn(t);const{
environment:o,diagnostics:i}=await Lt((0,p.g8)(n.cwd),{...n,command:e},t);if(!o||i.some(I.bJ)){(0,sn.v$)(t);return{report:(0,rn.EI)({diagnostics:i,notes:["Nothing was exported."]}),found:o}}const s=(0,
$n.z3)(()=>{(0,sn.hV)(t,o.files)});if(s instanceof R.HR)return Tn(s);return{report:(0,rn.EI)({diagnostics:i,listings:(0,wt.FJ)(o)}),found:o,ready:{environment:o,folder:t}}}function Nt({exports:n,outdated:e}){
const t=new Set([...e,...n.map(({name:i})=>i)].map(i=>(0,E.Ew)(process,i)));const o=Object.entries(process.env).filter(([i])=>!t.has((0,E.Ew)(process,i)));return Object.fromEntries([...o,...n.map(({name:i,
value:s})=>[i,s])])}}),7288:(function(H,N,l){l.d(N,{$J:function(){return g},DU:function(){return M},FF:function(){return w},I2:function(){return m},Sn:function(){return _},TR:function(){return O},wS:function(){
return A}});var I=l(3342);var R=l(5324);var E=l(968);const D=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/i;const p=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;
function M(f){const[,c,h="",b="",P=""]=D.exec(f.toLowerCase())??[];const S=Number(`${c??""}${h}`);if(S<30)return void 0;return{number:S,variant:b,code:P==="+ptx"?"":P,hasPtx:P!==""&&P!=="-real"}}function w({
number:f,variant:c,code:h}){return`${f}${c}${h}`}function A({number:f,variant:c,hasPtx:h}){return`${Math.floor(f/10)}.${f%10}${c==="a"?"a":""}${h?"+PTX":""}`}function m(f){const c=h=>{const[,b="",P=""]=/^(gfx[\da-f]+|[\d.]+)(.*)/.
exec(h)??[];return`${b.padStart(8," ")}${P}`};return(0,E.Am)(f).sort((h,b)=>c(h)<c(b)?-1:1)}function O(f){const c=(0,I.bg)(f,P=>{const S=P.toLowerCase();if(p.test(S)||M(S))return S;return new I.HR(`${(0,
R.TL)(P)} is not an architecture such as 80, 9.0a, 8.6+PTX or gfx942`)});if(c instanceof I.HR)return c;const h=(0,E.Am)(c.map(P=>p.test(P)?"amd":"nvidia"));const[b]=h;return b&&h.length===1?{vendor:b,
archs:c}:new I.HR("it mixes NVIDIA and AMD architectures")}const u=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];
function _(f){if(!(Number.parseFloat(f)<11.1))return void 0;const c=Number.parseInt(f,10);return u.filter(([,h,b])=>h<=c&&c<=b).map(([h])=>h)}function g(f,c){if(f.includes(c.number))return c;const h=Math.
max(...f.filter(b=>b<c.number));return h>0?{number:h,variant:"",code:"",hasPtx:true}:void 0}}),8390:(function(H,N,l){l.d(N,{Ew:function(){return p},Mc:function(){return D},TP:function(){return E},hS:function(){
return M},iC:function(){return w}});var I=l(968);var R=l(6906);const E="CMAKE_RIG_DETECTED";function D(A,m){return(0,I.Am)((A??"").split(m)).filter(Boolean)}function p({platform:A},m){return A==="win3\
2"?m.toUpperCase():m}function M(A){const m=new Map(Object.entries(A.variables).map(([u,_])=>[p(A,u),_]));const{delimiter:O}=(0,R.wG)(A);for(const[u,_]of new URLSearchParams(m.get(E))){const g=p(A,u);if(g===
"PATH"){m.set(g,D(m.get(g),O).filter(f=>f!==_).join(O))}else if(m.get(g)===_)m.delete(g)}m.delete(E);return Object.fromEntries(m)}class w{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(m,O,u){
this.machine=m;this.inherited=O;this.preserved=new Set(u.map(_=>p(m,_)))}get(m){const O=p(this.machine,m);const u=this.preserved.has(O)||O==="PATH";return this.byName.get(O)?.value??(u?this.inherited[m]:
void 0)??this.machine.variables[O]}set(m,O,u,_){const g=p(this.machine,m);if(this.preserved.has(g))return;this.byName.set(g,{name:m,value:O,source:u,shown:_});if(g!=="PATH")this.detected.delete(m)}offer(m,O,u){
if(!O||this.get(m)||this.preserved.has(p(this.machine,m)))return;this.set(m,O,u,O);this.detected.set(m,O)}prepend(m,O,u){const{delimiter:_}=(0,R.wG)(this.machine);const g=D(this.get(m),_);const f=this.
byName.get(m);const c=`${O}${_}${f?.shown??"\u2026"}`;this.set(m,(0,I.Am)([O,...g]).join(_),f?`${u}; ${f.source}`:u,c)}offerOnPath(m,O,u){const{machine:_}=this;const g=(0,R.wG)(_);const f=(b,P)=>_.files.
isProgram(g.join(b,(0,R.kX)(_,P)));const c=D(this.get("PATH"),g.delimiter);const h=c.find(b=>f(b,O))===m||f(m,"python3");if(c.includes(m)&&h)return;this.prepend("PATH",m,u);if(!c.includes(m)&&!this.preserved.
has("PATH")){this.detected.append("PATH",m)}}list(){const m=new URLSearchParams(this.detected);for(const[_,g]of new URLSearchParams(this.inherited[E])){if(_==="PATH"?!m.has(_,g):!this.byName.has(p(this.
machine,_))){m.append(_,g)}}const O=m.size>0||this.inherited[E]!==void 0;const u={name:E,value:m.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...O?[u]:[]]}outdated(){return Object.
keys(this.inherited).filter(m=>m!==E&&this.get(m)===void 0)}}}),2801:(function(H,N,l){l.d(N,{Rh:function(){return O},jD:function(){return M},rI:function(){return m}});var I=l(3342);var R=l(5324);var E=l(
4903);var D=l(351);const p=(u,_)=>(0,E.uK)(D.zM,false,u,{variable:_});const M={groups:{compile:{options:{opt_level:(0,E.uK)((0,D.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:p(
"Compile kernels but do not run them, which needs no GPU.","COMPILE_ONLY"),arch:(0,E.uK)(D.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,
E.uK)(D.Yj,"rocm","The compiler backend."),llvm_dir:(0,E.uK)(D.Yj,"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:p("Write the assembly to a file."),dump_ir:p("Write the I\
R to a file.","FLYDSL_DUMP_IR"),dump_dir:(0,E.uK)(D.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:p("Show how rewriting changes the syntax tree."),log_level:(0,E.uK)((0,
D.Yq)(["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least severe message to log."),log_to_file:(0,E.uK)(D.Yj,"","A file to log to."),log_to_console:p("Log to the console."),print_origin_ir:p("Sho\
w the IR before the first pass."),print_after_all:p("Show the IR after every MLIR pass."),enable_debug_info:p("Put debug information into compiled code."),enable_verifier:(0,E.uK)(D.zM,true,"Run the I\
R verifier."),show_stacktrace:p("Show the full stack trace of an error."),max_loc_depth:(0,E.uK)((0,D.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,E.uK)(D.Yj,
"rocm","The device runtime. It has to match the backend."),cache_dir:(0,E.uK)(D.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,E.uK)(D.zM,true,"Keep compiled kernels."),run_only:p(
"Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,E.uK)(D.Yj,"","Where tuned configurations are kept.")}}}};const w=/^(?:gfx[\da-f]+\S*)?$/;function A({type:u,variable:_},g){
if(_==="ARCH")return w.test(g)?void 0:"takes it for the GPU architecture";const f=u.parse(g);if(u===D.zM){const h=/^(?:1|true|yes|on)$/i.test(g);return g===""||f===h?void 0:"reads it as false"}const c=f instanceof
I.HR||typeof f==="string"&&f!==g;return c?`rejects it (it takes ${u.label})`:void 0}function m(u,_){if(u.toLowerCase()!=="auto")return u;const[g]=_;if(g&&_.length===1)return g;return new I.HR(`auto ne\
eds exactly one AMD architecture, but there ${g?`are ${(0,R.KE)(_)}`:"is none"}`)}function O(u,_){const[g,f]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(c=>_.get(c)??"rocm");if(g?.toLowerCase()!==
f?.toLowerCase()){u.fail("flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const c of(0,E.Bq)({groups:{flydsl:M}})){const h=u.
machine.variables[c.variable];const b=h!==void 0&&h===_.get(c.variable)?A(c,h):void 0;if(b){u.doubt(`The job has ${c.variable}=${(0,R.TL)(h??"")}, and FlyDSL ${b}.`,`Set the option ${c.path}.`)}}}}),7158:(function(H,N,l){
l.d(N,{P:function(){return O},s:function(){return A}});var I=l(2869);var R=l(3342);var E=l(5324);var D=l(6092);var p=l(4903);var M=l(2801);const w=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function A({config:u,configFile:_}){const g=[{flydsl:M.jD},u["option-groups"]].flatMap(h=>(0,p.Bq)({groups:h}));const f=new Set;const c=g.flatMap(({path:h,variable:b})=>{const P=[h,b].find(U=>f.has(U));
f.add(h).add(b);const S=(0,D.Bs)(b)||w.test(b);const T=P?`${P} is declared twice`:S?`${b} controls other programs, so it cannot be an option`:"";return T?(0,I.z3)("bad-config",`option-groups: ${h}: ${T}\
.`,{file:_}):[]});return{options:g,problems:c}}function m(u,_){const g=(P,S="options",T)=>(0,I.z3)("bad-usage",P.about(S),{hint:T});const f=u.indexOf("=");if(f<0)return g(new R.HR(`${(0,E.TL)(u)} is n\
ot name=value`));const c=u.slice(0,f).trim();const h=_.find(({path:P,variable:S})=>c===P||c===S);if(!h){const P=(0,E.kp)(c,_.flatMap(({path:S,variable:T})=>[S,T]));return g(new R.HR(`there is no optio\
n ${(0,E.TL)(c)}`,P),"options","`cmake-rig options` lists them.")}const b=h.type.parse(u.slice(f+1).trim());return b instanceof R.HR?g(b,`options: ${h.path}`):{option:h,value:h.type.format(b)}}function O(u,_){
const g=u.map(f=>m(f,_));return{settings:g.filter(f=>"option"in f),problems:g.filter(f=>"severity"in f)}}}),2915:(function(H,N,l){l.d(N,{A2:function(){return O},FJ:function(){return m},NE:function(){return A}});
var I=l(7288);var R=l(8390);var E=l(5324);var D=l(968);var p=l(8376);function M({target:u}){const _=u.archs.map(g=>{const f=(0,I.DU)(g);return f?(0,I.FF)(f):g});return(0,I.I2)(_).join(";")}function w({
exports:u}){return u.filter(({name:_})=>_!==R.TP)}function A(u){const{target:_,cuda:g,rocm:f,cluster:c}=u;const{vendor:h,gpus:b,source:P,driver:S}=_;const T=w(u).map(U=>[U.name,{value:U.shown,source:U.
source}]);return{gpu:{vendor:h,count:b.length,archs:M(u),driver:S,devices:b,source:h==="none"?void 0:P},cuda:g,rocm:f,cluster:c,variables:Object.fromEntries(T)}}function m(u){const{target:_,cuda:g,rocm:f,
cluster:c}=u;const h=[...(0,D.Tr)(_.gpus.map(({name:T})=>T))].map(([T,U])=>`${U} \xD7 ${T}`);const b=c.hosts.length>0?`, ${(0,E.hS)(c.hosts.length,"host")}: ${(0,E.KE)(c.hosts,4)}`:"";const P=Object.entries(
{CUDA:g,ROCm:f}).flatMap(([T,U])=>U?[[T,`${U.version??"unknown version"} in ${U.root}`,U.source]]:[]);const S=[["GPUs",h.join(", ")||"none",h.length>0?_.source:""],...P,["Cluster",c.kind+b,""],...w(u).
map(({name:T,shown:U,source:K})=>[T,U??"(not shown)",K])];return[{title:"Environment",columns:["What","Value","From"],rows:S}]}function O({exports:u,outdated:_}){return[..._.map(g=>`unset ${(0,p.ZL)(g)}\

`),...u.map(({name:g,value:f})=>`export ${g}=${(0,p.ZL)(f)}
`)].join("")}}),3059:(function(H,N,l){l.d(N,{M:function(){return D},n:function(){return w}});var I=l(1421);var R=l.n(I);var E=l(1650);function D(A){return{status:void 0,stdout:"",stderr:A}}function p({
code:A,message:m}){const O=A??m;return{...D(`it cannot be started (${O})`),startError:O}}function M(A){return new Promise(m=>{A.on("error",O=>{m(p(O))});A.on("close",(O,u)=>{if(u)m({...D(`it died of ${u}`),
signal:u});else m({status:O??1,stdout:"",stderr:""})})})}function w(A,m,O){try{const u=(0,I.spawn)(A,m,O);return{child:u,finished:M(u)}}catch(u){if(!(0,E.Or)(u))throw u;return{finished:Promise.resolve(
p(u))}}}}),6906:(function(H,N,l){l.d(N,{Kp:function(){return f},wG:function(){return u},kX:function(){return _},g8:function(){return O},K7:function(){return g}});var I=l(6760);var R=l.n(I);var E=l(1650);
var D=l(3059);;const p=20;const M=4e6;const w=process.platform!=="win32";function A(c){const{pid:h}=c;if(h!==void 0)(0,E.CD)(()=>process.kill(w?-h:h,"SIGKILL"));c.stdout?.destroy();c.stderr?.destroy();
c.unref()}function m(c,h,{cwd:b,variables:P,seconds:S=p}){const{child:T,finished:U}=(0,D.n)(c,h,{cwd:b,env:P,stdio:["ignore","pipe","pipe"],detached:w});if(!T)return U;return new Promise(K=>{const y={
stdout:"",stderr:""};const Y=j=>{clearTimeout(z);A(T);K((0,D.M)(j))};const z=setTimeout(Y,S*1e3,`it did not answer within ${S} seconds`);for(const j of["stdout","stderr"]){T[j]?.setEncoding("utf8").on(
"data",Q=>{y[j]+=Q;if(y[j].length>M)Y("it does not stop printing")})}void U.then(j=>{clearTimeout(z);K(j.status===void 0?j:{...j,...y})})})};function O(c){return{platform:process.platform,cwd:c,variables:process.
env,files:E.aq,probe:(h,b,P)=>m(h,b,{cwd:c,variables:P})}}function u({platform:c}){return c==="win32"?R().win32:R().posix}function _({platform:c},h){return c==="win32"&&!/\.exe$/i.test(h)?`${h}.exe`:h}
function g(c,h){const b=u(c);return(c.variables.PATH??c.variables.Path??"").split(b.delimiter).filter(P=>b.isAbsolute(P)).map(P=>b.join(P,_(c,h))).find(P=>c.files.isProgram(P))}function f(c,h){const b=u(
c);if(b.basename(h)===h)return g(c,h);const P=b.resolve(c.cwd,h);return[P,_(c,P)].find(S=>c.files.isProgram(S))}}),8655:(function(H,N,l){l.d(N,{DW:function(){return A},QD:function(){return _},W:function(){
return g},hV:function(){return m},nM:function(){return u},v$:function(){return O}});var I=l(3024);var R=l.n(I);var E=l(8161);var D=l.n(E);var p=l(6760);var M=l.n(p);var w=l(1650);function A(){const f=[
process.env.RUNNER_TEMP].find(c=>c&&R().existsSync(c));return R().mkdtempSync(M().join(f??D().tmpdir(),"cmake-rig-"))}function m(f,c,h=420){R().mkdirSync(f,{recursive:true});for(const[b,P]of Object.entries(
c)){R().writeFileSync(M().join(f,b),P,{mode:h})}}function O(f){R().rmSync(f,{recursive:true,force:true})}function u(f){(0,w.CD)(()=>{R().unlinkSync(f)})}function _(f,c){R().mkdirSync(f,{recursive:true});
return R().mkdtempSync(M().join(f,c))}function g(f,c){R().renameSync(f,c)}})};;
