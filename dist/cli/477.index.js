"use strict";exports.id=477;exports.ids=[477];exports.modules={2172:(function(H,w,f){f.d(w,{z:function(){return Mt},j:function(){return Ct}});var P=f(2869);var A=f(3342);var R=f(8390);var D=f(968);var p=f(6906);var C=f(
6092);var T=f(578);var b=f(5324);;const l=new A.HR(`it names more than the limit of ${T.b.hosts} hosts`);const g=1024;function c(n){const[,e,t=e]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(n)??[];const o=Number(
t)-Number(e)+1;return e&&o>0?{first:Number(e),count:o,width:e.length}:new A.HR(`${(0,b.TL)(n)} is not a number or a rising range`)}function m(n){if(n.replace(/\[[^\]]*\]/g,"0").length>g){return new A.
HR(`a name is longer than ${g} characters`)}return(0,A.bg)(n.match(/\[[^\]]*\]|[^[]+/g)??[],e=>e.startsWith("[")?(0,A.bg)(e.slice(1,-1).split(","),c):e)}function _(n){return typeof n==="string"?1:n.reduce(
(e,{count:t})=>e+t,0)}function E(n){if(typeof n==="string")return[n];return n.flatMap(({first:e,count:t,width:o})=>Array.from({length:t},(s,i)=>String(e+i).padStart(o,"0")))}function d(n){const e=n.findLastIndex(
t=>typeof t!=="string");return n.map(E).reduce((t,o,s)=>s===e?t.flatMap(i=>o.map(r=>i+r)):o.flatMap(i=>t.map(r=>r+i)),[""])}function u(n){if(/[[\]]/.test(n.replace(/\[[^[\]]*\]/g,""))){return new A.HR(
"its brackets are not in pairs, or are nested")}const e=(0,A.bg)(n.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],m);if(e instanceof A.HR)return e;const t=e.reduce((o,s)=>o+s.reduce((i,r)=>i*_(r),1),0);return t>
T.b.hosts?l:e.flatMap(d)};const O=new Set(["NGC_JOB_ID","NGC_ARRAY_SIZE","NGC_GPUS_PER_NODE","SLURM_JOB_ID","SLURM_JOBID","SLURM_JOB_USER","SLURM_JOB_PARTITION","SLURM_JOB_NAME","SLURM_JOB_NODELIST","\
SLURM_NNODES","SLURM_LOG_DIR","SLURMD_NODENAME"]);const I=15e3;const S=29500;function $(n,...e){return e.map(t=>n.value(t)).find(Boolean)}function N(n,e,t){const o=Object.entries(n).map(([a,h=""])=>[a,
h]);const s=o.flatMap(([a,h])=>(0,C.n0)(a)&&h.length>=6?h:[]);const i=(a,h)=>!(0,C.n0)(a)&&!t.includes(a)&&!/:\/\/[^/\s]*@/.test(h)&&!(h.includes("=")&&(/EXPORT|ENV/.test(a)||(0,C.n0)(h)))&&!s.some(v=>h.
includes(v));const r=o.filter(([a,h])=>e(a)&&i(a,h));return Object.fromEntries(r.sort(([a],[h])=>(0,D.n6)(a,h)))}function K(n,e,t){const o=e.find(r=>n.value(r))??"";const s=u(n.value(o)??"");if(!(s instanceof
A.HR))return s;const i=s.about(`${o} is not a host list`);if(t)n.fail(i);else n.doubt(i);return[]}function W(n,e,t){const{variables:o}=n.machine;const s=e["cluster-info"];const i=$(n,"SLURM_JOB_ID","S\
LURM_JOBID")?"slurm":n.value("NGC_ARRAY_SIZE")?"ngc":"local";const r=i==="slurm"?K(n,["SLURM_JOB_NODELIST","SLURM_NODELIST"],e.rendezvous):[];const a=M=>O.has(M)||s!=="basic"&&/^(?:SLURMD?|NGC)_/.test(
M);const h=N(o,a,t);const v=s==="all"?Object.keys(o).filter(M=>!(M in h)).sort(D.n6):void 0;return{kind:i,hosts:r,variables:h,otherNames:v}}function Y(n,e,{kind:t,hosts:o},s){const i=(...M)=>$(n,...M);
const r=Number(i("NGC_ARRAY_SIZE"))*Number(i("NGC_GPUS_PER_NODE"));const a={slurm:()=>({address:K(n,["SLURM_STEP_NODELIST"],true)[0]??o[0],job:i("SLURM_JOB_ID","SLURM_JOBID"),size:i("SLURM_NTASKS","SL\
URM_NPROCS"),ranks:{RANK:i("SLURM_PROCID"),LOCAL_RANK:i("SLURM_LOCALID"),NODE_RANK:i("SLURM_NODEID")}}),ngc:()=>({address:i("NGC_MASTER_ADDR"),job:i("NGC_JOB_ID"),size:r>0?String(r):void 0,ranks:{NODE_RANK:i(
"NGC_ARRAY_INDEX")}}),local:()=>({address:"127.0.0.1",job:void 0,size:void 0,ranks:{}})}[t]();const h=a.job?.replace(/\D/g,"").slice(-4);const v=`rendezvous: ${t}`;e.offer("MASTER_ADDR",a.address,v);e.
offer("MASTER_PORT",String(h?I+Number(h):S),v);e.offer("WORLD_SIZE",a.size,v);if(s){for(const[M,L]of Object.entries(a.ranks)){e.offer(M,L,v)}}if(!e.get("MASTER_ADDR")){n.doubt(`rendezvous: this ${t} j\
ob does not name its first host, so MASTER_ADDR is not set.`)}}var G=f(8532);var j=f(7288);;const z=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function an({files:n},e){
return z.test(e)||z.test(n.realPath(e))}function cn(n,e){const[t=[],o=[]]=[n,e].map(i=>(i.match(/\d+/g)??[]).map(Number));const s=t.findIndex((i,r)=>i!==o[r]);return s<0?t.length-o.length:(t[s]??0)-(o[s]??
-1)}function B(n,e,t){return n.files.list(e).filter(o=>t.test(o)).sort((o,s)=>cn(s,o)).map(o=>(0,p.wG)(n).join(e,o))}function Q(n,e){const t=(0,p.wG)(n.machine);return e.flatMap(o=>{const s=n.value(o);
if(s===void 0)return[];if(t.isAbsolute(s)&&n.machine.files.isFolder(s)){return{root:t.resolve(s),source:o}}const i=s.includes(t.delimiter)?"It names one folder, and is not a list.":"Correct it, or uns\
et it.";n.fail(`${o}=${(0,b.TL)(s)} is not the full path of a folder that exists.`,i);return[]})}function dn(n,[e,...t]){const{files:o}=n.machine;const s=e&&t.find(({root:i})=>o.realPath(i)!==o.realPath(
e.root));if(!s)return;n.doubt(`${e.source} and ${s.source} name different toolkits, ${e.root} and ${s.root}. The first is used for what the job leaves unset.`,"Set only one of them.")};const Cn="/usr/\
lib/nvidia-cuda-toolkit";function un({machine:n},e){const t=(0,p.wG)(n);const o=n.files.realPath(e);const s=t.dirname(o)===n.files.realPath(t.dirname(e));return s||t.basename(o)!==t.basename(e)?e:o}function X(n,e){
const{machine:t}=n;const o=(0,p.wG)(t).join(e,"bin",(0,p.kX)(t,"nvcc"));return t.files.isProgram(o)?un(n,o):void 0}async function fn(n,e){const t=(0,p.wG)(n.machine);const o=un(n,e);const{stdout:s,stderr:i}=await n.
probe(o,"-v","__cmake_rig__");const r=/^#\$ TOP=(.+?)\r?$/m.exec(`${s}
${i}`)?.[1];const a=r&&t.resolve(r).replace(/[/\\]targets[/\\][^/\\]+$/,"");const h=a&&!a.startsWith(Cn)&&X(n,a);return h?a:t.resolve(o,"..","..")}async function Sn(n){const e=Q(n,["CUDA_HOME","CUDATo\
olkit_ROOT"]);const t=n.value("CUDACXX");if(t){const o=(0,p.Kp)(n.machine,t)??(0,p.Kp)(n.machine,t.split(" -",1).join(""));if(!o){n.fail(`CUDACXX=${(0,b.TL)(t)} is not a program that exists.`,"Correct\
 it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(o)){e.push({root:await fn(n,o),source:"CUDACXX"})}}dn(n,e);return[...e,...Q(n,["CUDA_PATH"])][0]}async function ln(n,e){const{machine:t}=n;const o=(0,
p.wG)(t);const s=(0,p.K7)(t,"nvcc");if(s)return{root:await fn(n,s),source:"nvcc on PATH"};const i=n.value("CONDA_PREFIX");const r=n.value("PROGRAMFILES")??"C:\\Program Files";const a=t.platform==="win\
32"?B(t,o.join(r,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...B(t,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(i?[i,o.join(i,"Library")]:[]).map(h=>({root:h,source:"CONDA_P\
REFIX"})),...(await e()).flatMap(h=>B(t,h,/^cu\d+$/)).map(h=>({root:h,source:"pip"})),...a.map(h=>({root:h,source:"its usual folder"}))].find(({root:h})=>X(n,h))}function Tn({machine:n},e){const t=o=>n.
files.read((0,p.wG)(n).join(e,o))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(t("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(t("version.txt"))?.[1]}async function $n(n,e){const[
t,o]=await Promise.all([n.probe(e,"--version"),n.probe(e,"--list-gpu-arch")]);const s=/\bV(\d+\.\d+[\d.]*)/.exec(t.stdout)?.[1];if(!s)n.probeFailed(e,t);const i=o.stdout.match(/(?<=^compute_)\d+/gm)?.
map(Number);return{version:s,archs:i??(0,j.Sn)(s??"")}}function Ln({machine:n},e){const{files:t}=n;const o=(0,p.wG)(n);const s=[e,...B(n,o.join(e,"targets"),/-linux$/)];const i=(a,h)=>a.flatMap(v=>h.map(
M=>o.join(v,M)));const r=n.platform==="win32"?i([e],["bin/x64","bin"]):[...i([e],["lib64"]),...i(s.toReversed(),["lib"])];return{include:i(s,["include"]).find(a=>t.isFile(o.join(a,"cuda_runtime.h"))),
libraries:r.find(a=>t.list(a).some(h=>/^(?:libcudart\.so|cudart64_)/.test(h)))}}async function wn(n,e){let t=await Sn(n)??await ln(n,e);if(t&&!X(n,t.root)&&(0,p.K7)(n.machine,"nvcc")){n.doubt(`${t.source}\
 names ${t.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`);t=await ln(n,e)}if(!t)return void 0;const o=X(n,t.root);const s=o?await $n(n,o):void 0;const i=s?.version??
Tn(n,t.root);return{...t,compiler:o,version:i,archs:s?.archs,...Ln(n,t.root)}};const Un=128*1024-1;const hn="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x";function Nn(n){const e=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.
exec(n);if(!e)return new A.HR(`it is not an edit; ${hn}`);const[t,o="",s,i]=e;const r=n.slice(t.length);if(!C.nN.test(o)){const a=/^[\w .-]{1,40}$/.test(o)?(0,b.TL)(o):"what stands before the =";return new A.
HR(`${a} is not a variable name; ${hn}`)}if((0,C.Bs)(o))return new A.HR(`${o} belongs to the runner, and cannot be set`);if(r.includes("\0"))return new A.HR(`the value of ${o} has a NUL character`);return{
name:o,operator:i,delimiter:s,value:r}}function jn(n,e,t){const{operator:o,value:s,delimiter:i=t}=n;if(o==="")return s;if(o==="?")return e===void 0?s:void 0;const[r,a]=[(0,R.Mc)(e,i),(0,R.Mc)(s,i)];if(e===
void 0&&(o==="-"||a.length===0))return void 0;if(o==="^")return(0,D.Am)([...a,...r]).join(i);if(o==="+")return(0,D.Am)([...r,...a]).join(i);const h=new Set(a);return r.filter(v=>!h.has(v)).join(i)}var mn=f(
2801);;const Hn={toolkit:"no CUDA or ROCm toolkit with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function Gn({platform:n}){return n==="win32"?
"PATH":n==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function Bn(n,{rocm:e}){const{machine:t}=n;const o=(s,...i)=>s?i.map(r=>(0,p.wG)(t).join(s,r)):[];return[...o(n.value("ROCmVersion_DIR"),"llvm\
/lib","lib"),...[e?.root??n.value("ROCM_PATH"),"/opt/rocm"].flatMap(s=>o(s,"llvm/lib","lib/llvm/lib")),...B(t,"/usr/lib",/^llvm-\d+$/).flatMap(s=>o(s,"lib"))].find(s=>t.files.isFile(`${s}/libomptarget\
.so`))}function xn(n,e,t,o,s){const i={toolkit:()=>[o.cuda?.libraries,o.rocm?.libraries],openmp:()=>[Bn(n,o)],torch:()=>[s?.libraries]};for(const r of t.toReversed()){const a=i[r]().filter(h=>h!==void 0);
if(a.length===0){n.doubt(`library-path has ${r}, but ${Hn[r]}.`)}for(const h of a.filter(v=>!an(n.machine,v))){e.prepend(Gn(n.machine),h,`library-path: ${r}`)}}}function Kn(n,e,t){const o=(0,R.Mc)(e.get(
"LD_LIBRARY_PATH"),":");for(const s of(0,R.Mc)(n.value("LD_LIBRARY_PATH"),":").filter(i=>o.includes(i))){const i=/\/cuda-(\d+\.\d+)\//.exec(`${s}/ ${n.machine.files.realPath(s)}/`)?.[1];if(/\/stubs\/?$/.
test(s)){n.doubt(`LD_LIBRARY_PATH has ${s}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${s}`)}else if(i&&t?.cudaVersion&&cn(i,
t.cudaVersion)<0){n.doubt(`LD_LIBRARY_PATH has ${s}, which is older than torch's CUDA ${t.cudaVersion} and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH-=${s}`)}}};const Fn=["CUD\
A_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","ROCR_VISIBLE_DEVICES"];function J(n,e){const t=n.filter(({uuid:o})=>o?.toLowerCase().startsWith(e.toLowerCase()));return t.length===1?t[0]:void 0}function q(n,e){
const t=[];for(const o of n.split(",")){const s=e(o);if(s===void 0)break;t.push(s)}return t}function nn(n){return!/^\s*(?:GPU|MIG)-/.test(n)}function kn(n,e,t){const o=nn(n);const s=q(n,i=>{if(!o)return nn(
i)?void 0:t(i.trim());return e[Number.parseInt(i,10)]});return new Set(s).size===s.length?s:[]}function Vn(n,e){const t=new Set;return q(n,o=>{const s=o.trim();const i=/^\d+$/.test(s)?e[Number(s)]:/^GPU-./i.
test(s)?J(e,s):void 0;if(!i||t.has(i))return void 0;t.add(i);return i})}function Wn(n,e){const t=o=>o.startsWith("GPU-")?J(e,o):/^(?:0|[1-9]\d*)$/.test(o)?e[Number(o)]:void 0;return[...new Set(q(n,t))]}
function pn(n){return/^(?:|-1|none|void|NoDevFiles)$/i.test(n.trim())};const yn=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in ("torch", "nvidia"):
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function Yn(n){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(n)}async function zn(n,e){const{machine:t}=n;const o=(0,p.wG)(t);const s=n.value("PYTHONPATH")?.
split(o.delimiter).filter(L=>o.isAbsolute(L));const i={...t.variables,PYTHONPATH:s?.join(o.delimiter),PYTHONIOENCODING:"utf-8"};const r=await t.probe(e,["-c",yn],i);if(!/^cmake-rig done\r?$/m.test(r.stdout)){
n.probeFailed(e,r);return void 0}const a=L=>r.stdout.match(new RegExp(`(?<=^cmake-rig ${L} ).+`,"gm"))??[];const h=a("torch").find(L=>t.files.isFolder(o.join(L,"lib")));const v=h?t.files.read(o.join(h,
"version.py"))??"":"";const M=/^cuda\b.*= *['"]([\d.]+)/m.exec(v)?.[1];return{torch:h?{libraries:o.join(h,"lib"),cudaVersion:M}:void 0,nvidia:a("nvidia")}}var _n=f(7158);;function Xn(n,e){const{settings:t,
command:[o=""]=[]}=e;const s=(0,_n.s)(e);const i=(0,_n.P)(t.options,s.options);const r=[...s.problems,...i.problems];const a=(V,x)=>{if(!(x instanceof A.HR))return x;r.push((0,P.z3)("bad-usage",x.about(
V)));return void 0};const h=t.variables.flatMap((V,x)=>a(`variables, item ${x+1}`,Nn(V))??[]);const v=t["gpu-archs"].length>0?a("gpu-archs",(0,j.TR)(t["gpu-archs"])):void 0;const M=t["gpu-vendor"];if(v&&
M!=="auto"&&M!==v.vendor){a("gpu-archs",new A.HR(`they are ${v.vendor}'s, but gpu-vendor is ${M}`))}const L=Yn(o)?(0,p.Kp)(n,o):void 0;const U=t.python;const F=U&&a("python",(0,p.Kp)(n,U)??new A.HR(`t\
here is no program ${(0,b.TL)(U)}`));if(!U&&!L&&t["library-path"].includes("torch")){a("library-path",new A.HR("torch needs the python input, to know whose torch is meant"))}if(r.length>0)return r;const rn=L??
F;return{...e,vendor:v?.vendor??M,archs:v,python:rn,runsPython:!!L,options:i.settings,edits:h}};function En({machine:n},e){const t=o=>n.files.read((0,p.wG)(n).join(e,".info",o));return/^\d+(?:\.\d+)+/.
exec(t("version-rocm")??t("version")??"")?.[0]}function Jn(n){const{machine:e}=n;const t=(0,p.wG)(e);const o=(0,p.K7)(e,"hipcc");if(o){const h=t.resolve(e.files.realPath(o),"..","..").replace(/[/\\]hip$/,
"");return{root:h,source:"hipcc on PATH"}}const s=n.value("PROGRAMFILES")??"C:\\Program Files";const i=e.platform==="win32"?B(e,t.join(s,"AMD","ROCm"),/^\d/):["/opt/rocm","/opt/rocm/core",...B(e,"/opt\
/rocm",/^core-\d/),...B(e,"/opt",/^rocm-\d/)];const r=h=>e.files.list(t.join(h,"bin")).some(v=>v.startsWith("hipcc"));const a=i.find(h=>En(n,h)??r(h));return a?{root:a,source:"its usual folder"}:void 0}
function Zn(n){const{machine:e}=n;const t=e.platform==="win32";const o=Q(n,["ROCM_HOME","ROCM_PATH",...t?["HIP_PATH"]:[]]);dn(n,o);const s=o[0]??Jn(n);if(!s)return void 0;const i=(0,p.wG)(e).join(s.root,
t?"bin":"lib");return{...s,version:En(n,s.root),libraries:e.files.isFolder(i)?i:void 0}}var Qn=f(7975);;class y{machine;diagnostics=[];constructor(e){this.machine=e}value(e){return this.machine.variables[(0,
R.Ew)(this.machine,e)]||void 0}probe(e,...t){return this.machine.probe(e,t,this.machine.variables)}fail(e,t){this.diagnostics.push((0,P.z3)("bad-environment",e,{hint:t}))}doubt(e,t){this.diagnostics.push(
(0,P.$e)("doubtful-environment",e,{hint:t}))}note(e){this.diagnostics.push((0,P.lm)("doubtful-environment",e))}probeFailed(e,{status:t,stdout:o,stderr:s},i){const r=(0,Qn.stripVTControlCharacters)(`${s}\

${o}`).trim().split("\n",2).join(" ");const a=t===void 0?s:`it ${t===0?"printed":`exited with ${t} and printed`} ${(0,b.TL)(r)}`;this.diagnostics.push((0,P.$e)("probe-failed",`${e} gave no usable answ\
er: ${a}.`,{hint:i}))}};function tn(n){return n.flatMap(({arch:e})=>e??[])};const qn=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/nodes"];const Z="HSA_OVERRIDE_GFX_VERSI\
ON";function gn(n,e,t){return`gfx${n}${e.toString(16)}${t.toString(16)}`}function Rn(n,e){const t=n.value(`${Z}_${e}`)??n.value(Z);const[o,s=0,i=0]=/^(\d+)\.(\d+)\.(\d+)$/.exec(t??"")?.slice(1).map(Number)??
[];return o===void 0?void 0:gn(o,s,i)}function nt(n,e,t){const o=n.machine.files.read(`${e}/${t}/properties`)??"";const s=h=>new RegExp(`^${h} (\\d+)$`,"m").exec(o)?.[1]??"0";const i=Number(s("gfx_tar\
get_version"));if(i===0||s("simd_count")==="0")return void 0;const r=gn(Math.floor(i/1e4),Math.floor(i/100)%100,i%100);const a=BigInt(s("unique_id"));return{name:`AMD ${r}`,arch:Rn(n,t)??r,uuid:a===0n?
void 0:`GPU-${a.toString(16).padStart(16,"0")}`,device:`/dev/dri/renderD${s("drm_render_minor")}`}}function tt(n){const{files:e}=n.machine;const t=qn.find(i=>e.isFolder(i));if(!t)return void 0;const o=e.
list(t).filter(i=>/^\d+$/.test(i)).sort((i,r)=>Number(i)-Number(r)).flatMap(i=>nt(n,t,i)??[]);if(o.length===0)return void 0;const s=e.canOpen("/dev/kfd")?o.filter(({device:i})=>e.canOpen(i)):[];if(s.length===
0){n.doubt(`The kernel lists ${(0,b.hS)(o.length,"AMD GPU")}, but this user can open none.`,"It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.")}return s.map(({name:i,arch:r,uuid:a})=>({
name:i,arch:r,uuid:a}))}function et(n){return n.split(/^Agent \d+/m).flatMap(e=>{const t=i=>new RegExp(`^ *${i}: +(\\S.*)$`,"m").exec(e)?.[1]?.trim();const o=/^gfx[\da-f]+$/.exec(t("Name")??"")?.[0];const s=/^GPU-[\da-f]+$/.
exec(t("Uuid")??"")?.[0];return o&&o!=="gfx000"?{name:t("Marketing Name")??`AMD ${o}`,arch:o,uuid:s}:[]})}async function ot(n){const{machine:e}=n;const t=[n.value("ROCM_HOME"),n.value("ROCM_PATH"),"/o\
pt/rocm"];const o=(0,p.K7)(e,"rocminfo")??t.flatMap(i=>i?(0,p.wG)(e).join(i,"bin/rocminfo"):[]).find(i=>e.files.isProgram(i));if(!o)return void 0;const s=await e.probe(o,[],{...e.variables,ROCR_VISIBLE_DEVICES:void 0});
if(s.status===0&&/^Agent \d/m.test(s.stdout))return et(s.stdout);n.probeFailed("rocminfo",s,"The AMD driver may be broken or not loaded.");return void 0}function st(n,e){const{variables:t}=n.machine;const o=t.
HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[s,i]=[t.ROCR_VISIBLE_DEVICES,t[o]];const r=s===void 0?[...e]:Vn(s,e);const a=i===void 0?r:Wn(i,r);if(a.length===0){const[
h,v=""]=r.length===0?["ROCR_VISIBLE_DEVICES",s]:[o,i];const M=`${h}=${(0,b.TL)(v)} hides all ${(0,b.hS)(e.length,"AMD GPU")}.`;const L=`${o} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so s\
et only one of them.`;if(pn(v))n.note(M);else n.doubt(M,s!==void 0&&r.length>0?L:void 0)}return a}function it(n,e){for(const[t,o=""]of Object.entries(n.machine.variables)){if(!t.startsWith(Z))continue;
const s=Rn(n,t.slice(Z.length+1));if(!s){n.doubt(`${t}=${(0,b.TL)(o)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else{n.doubt(`${t}=${o} makes ROCm treat ${e[0]?.name??"a GPU"} as ${s}\
, so that is what is built for.`)}}}async function rt(n){const e=tt(n);const t=e??await ot(n)??[];if(t.length===0)return void 0;it(n,t);const o=st(n,t);return{vendor:"amd",visible:o,archs:tn(o),source:e?
"KFD topology":"rocminfo"}};const at="/usr/lib/wsl/lib/nvidia-smi";const bn=["index","uuid","compute_cap","driver_version","memory.total","name"];const On={badArgument:2,noDevices:6};function An(n,e,t){
return n.probe(e,`--query-gpu=${t.join(",")}`,"--format=csv,noheader,nounits")}function ct(n,e){return n.split("\n").flatMap(t=>{const o=t.split(",").map(r=>r.trim());const s=(r,a)=>a.exec(o[e.indexOf(
r)]??"")?.[0];if(o.length<e.length||!s("index",/^\d+$/))return[];const i=s("memory.total",/^\d+/);return{name:o.slice(e.length-1).join(", "),uuid:s("uuid",/^GPU-[\w-]+$/),arch:s("compute_cap",/^\d{1,2}\.\d$/)?.
replace(".",""),memoryMiB:i?Number(i):void 0,driver:s("driver_version",/^\d+(?:\.\d+)+$/),instances:[]}})}function dt(n,e){let t;for(const o of e.split("\n")){const s=/^GPU (\d+):/.exec(o)?.[1];if(s)t=
n[Number(s)];const[,i,r]=/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/.exec(o)??[];if(i){t?.instances.push({name:`${t.name} MIG ${i}`,arch:t.arch,uuid:r})}}}async function ut(n,e){const t=n.probe(e,"-L");let o=bn;
let s=await An(n,e,o);if(s.status===On.badArgument){o=bn.filter(a=>a!=="compute_cap");s=await An(n,e,o)}const i=ct(s.stdout,o);const r=s.status===On.noDevices||s.status===0&&/^(?:No devices.*)?$/.test(
s.stdout.trim());if(!r&&(s.status!==0||i.length===0)){n.probeFailed("nvidia-smi",s,"The NVIDIA driver may be broken or not loaded.")}dt(i,(await t).stdout);return i}function ft(n,e){if(e===void 0){return n.
flatMap(s=>s.instances.length>0?s.instances:s)}const t=s=>s.instances[0]??s;const o=n.flatMap(s=>s.instances);return kn(e,n.map(t),(0,D.x)(s=>{const i=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(s)?.[1];const r=J(
n,i??s);return J(o,s)??(r&&(i?{...t(r),uuid:s}:t(r)))}))}async function lt(n){const{machine:e}=n;const t=(0,p.K7)(e,"nvidia-smi")??[at].find(a=>e.files.isProgram(a));const o=t?await ut(n,t):[];if(o.length===
0)return void 0;const s=e.variables.CUDA_VISIBLE_DEVICES;const i=ft(o,s);let r=tn(i);if(s!==void 0&&i.length===0){const a=`CUDA_VISIBLE_DEVICES=${(0,b.TL)(s)} hides all ${(0,b.hS)(o.length,"NVIDIA GPU")}\
.`;if(pn(s))n.note(a);else{n.doubt(a,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}else if(s!==void 0&&nn(s)&&i.length<o.length){const a=(0,D.Am)(tn(o));if(a.
length>1&&e.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"){r=a;n.doubt(`The GPUs differ, so CUDA_VISIBLE_DEVICES=${(0,b.TL)(s)} may mean any of them. All their architectures are built for.`,"Set CUDA_DEV\
ICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}}return{vendor:"nvidia",visible:i.map(({name:a,arch:h,uuid:v,memoryMiB:M})=>({name:a,arch:h,uuid:v,memoryMiB:M})),archs:r,source:"nvidia-smi",driver:o[0]?.
driver}};async function ht(n,e){const t=new y(n.machine);const[o,s]=await Promise.all([e==="auto"||e==="nvidia"?lt(n):void 0,e==="auto"||e==="amd"?rt(t):void 0]);if(o?.visible.length)return o;n.diagnostics.
push(...t.diagnostics);return s?.visible.length?s:void 0}async function mt(n,e){const t=await ht(n,e.vendor);const o=t?.visible??[];const{archs:s}=e;const i=e.settings["min-gpus"];if(o.length<i){const r=e.
vendor==="auto"?"":` (gpu-vendor is ${e.vendor})`;const a=`min-gpus is ${i}, but this job can see ${(0,b.hS)(o.length,"GPU")}${r}.`;n.diagnostics.push((0,P.z3)("too-few-gpus",a))}if(!s&&o.some(({arch:r})=>!r)){
n.doubt("The driver does not tell the architecture of every GPU. Drivers before 510 cannot.","Give gpu-archs.")}return{vendor:s?.vendor??t?.vendor??"none",gpus:o,archs:(0,j.I2)(s?.archs??t?.archs??[]),
isRequested:s!==void 0,source:t?.source??"gpu-archs",driver:t?.driver}};const pt=new Map([[11,450],[12,525],[13,580]]);function Dn({machine:n},e,t,o){if(!n.files.isFolder(t)||an(n,t))return;e.offerOnPath(
t,o,`the toolkit's ${o}`)}function _t(n,e,{cuda:t,rocm:o}){const s=(0,p.wG)(n.machine);if(t){for(const i of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){e.offer(i,t.root,t.source)}e.offer("CUDACXX",t.
compiler,t.source);if(t.compiler)Dn(n,e,s.dirname(t.compiler),"nvcc")}if(o){const i=["ROCM_PATH","ROCM_HOME",...n.machine.platform==="win32"?["HIP_PATH"]:[]];for(const r of i)e.offer(r,o.root,o.source);
Dn(n,e,s.join(o.root,"bin"),"hipcc")}}function Et(n,e,t){const o=t?.archs;if(!o)return[...e];return e.flatMap(s=>{const i=(0,j.$J)(o,s);const r=`CUDA ${t.version??t.root} cannot compile for architectu\
re ${s.number}`;if(!i)n.doubt(`${r}, so it is left out.`,"That GPU needs an older toolkit.");else if(i!==s){n.doubt(`${r}, so ${i.number} with PTX stands in for it.`,"The driver then compiles kernels \
at start-up. A newer toolkit avoids that.")}return i??[]})}function gt(n,{driver:e},t){const o=pt.get(Number.parseInt(t?.version??"",10))??0;if(!e||Number.parseInt(e,10)>=o)return;n.doubt(`CUDA ${t?.version??
""} needs driver ${o} or later, but the driver is ${e}.`,"Its programs run only with a forward-compatibility package.")}function en(n,e,t,o,s){const i=(0,j.I2)(s);const r=i.join(";");if(t.isRequested){
if(r)e.set(o,r,"gpu-archs",r);return}e.offer(o,r,t.source);const a=n.value(o);if(!a||/^(?:native|all|all-major)$/.test(a))return;const h=L=>/^(?:gfx[\da-f]+|[\d.]+)/.exec(L)?.[0]??L;const v=a.split(/[; ]/).
map(h);const M=i.filter(L=>!v.includes(h(L)));if(M.length===0)return;n.doubt(`The job's ${o}=${(0,b.TL)(a)} is kept, but lacks ${(0,b.KE)(M)} for the GPUs here.`,"Unset it, or give gpu-archs.")}function Rt(n,e,t,{
cuda:o}){if(t.vendor==="amd"){en(n,e,t,"PYTORCH_ROCM_ARCH",t.archs)}if(t.vendor!=="nvidia")return;const s=Et(n,t.archs.flatMap(r=>(0,j.DU)(r)??[]),o);if(t.isRequested&&s.length===0){n.fail("gpu-archs:\
 the toolkit can compile for none of them.")}const i=s.map(j.wS);en(n,e,t,"CUDAARCHS",s.map(j.FF));en(n,e,t,"TORCH_CUDA_ARCH_LIST",i.filter(r=>!i.includes(`${r}+PTX`)));gt(n,t,o)};const bt=/^(?:(?:CUDA|ROCM)_(?:HOME|PATH)|CUDAToolkit_ROOT)$/;
function In(n,e,t){for(const o of t){const s=jn(o,n.get(o.name),(0,p.wG)(e).delimiter);if(s!==void 0)n.set(o.name,s,"variables",void 0)}}function Ot(n,{edits:e,settings:t}){const o=new R.iC(n,n.variables,
t.preserve);In(o,n,e);const s=[...Fn,"CUDA_DEVICE_ORDER"].map(r=>[r,o.get(r)]);const i=e.filter(({name:r,operator:a})=>a===""&&bt.test(r)).map(({name:r})=>[(0,R.Ew)(n,r),[o.get(r)].find(a=>a&&n.files.
isFolder(a))]);return{...n,variables:{...n.variables,...Object.fromEntries([...s,...i])}}}async function At(n,e){const t=Ot(n.machine,e);const[o,s,i]=[new y(t),new y(t),new y(t)];const r=F=>e.vendor===
"auto"||e.vendor===F;const a=e.python?zn(n,e.python):void 0;const[h,v,M]=await Promise.all([mt(o,e),r("nvidia")?wn(s,async()=>(await a)?.nvidia??[]):void 0,a]);const L=r("amd")&&h.vendor!=="nvidia"?Zn(
i):void 0;const U=h.vendor!=="amd";n.diagnostics.push(...o.diagnostics,...U?s.diagnostics:[],...i.diagnostics);return{target:h,cuda:U?v:void 0,rocm:L,packages:M}}function Dt(n,e,{options:t},o){for(const{
option:s,value:i}of t){const r=o.vendor==="amd"?o.archs:[];const a=s.path==="flydsl.compile.arch"?(0,mn.rI)(i,r):i;if(a instanceof A.HR){n.fail(a.about(`options: ${s.path}`),"Name it, or give gpu-arch\
s.")}else{e.set(s.variable,a,`options: ${s.path}`,(0,C.n0)(s.variable)?void 0:a)}}}function It(n){return n.filter(({name:e,value:t})=>Buffer.byteLength(`${e}=${t}`)>Un).map(({name:e})=>(0,P.z3)("bad-u\
sage",`${e} would be larger than 128 KiB, and no later program could start.`))}async function Pt(n,e,t){const o={...n,variables:(0,R.hS)(n)};const s=Xn(o,e);if(Array.isArray(s))return{environment:void 0,
diagnostics:s};const{settings:i,edits:r}=s;const a=new y(o);const{target:h,packages:v,...M}=await At(a,s);const L=W(a,i,r.map(({name:k})=>k));const U=new R.iC(o,n.variables,i.preserve);_t(a,U,M);Rt(a,
U,h,M);for(const[k,$t]of Object.entries({CMAKE_RIG_CACHE:G.Sk,CMAKE_RIG_GPUS:G.$7})){const Mn=(0,p.wG)(o).join(t,$t);U.set(k,Mn,"cmake-rig",Mn)}const F=v?.torch;const rn=(0,D.Am)([...s.runsPython&&F?[
"torch"]:[],...i["library-path"]]);xn(a,U,rn,M,F);if(i.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(k=>U.outdated().includes(k))){Y(a,U,L,s.command!==void 0)}Dt(a,U,s,h);In(U,o,r);Kn(a,U,F);if(s.options.
some(({option:k})=>k.path.startsWith("flydsl."))){(0,mn.Rh)(a,U)}const V=U.list();const x=[...a.diagnostics,...It(V)];const St={[G.Sk]:(0,G.JJ)(h,U,s.config),[G.$7]:(0,G.sS)(h)};const Tt=x.some(P.bJ)?
[]:V;return{environment:{target:h,...M,cluster:L,exports:Tt,outdated:U.outdated(),files:St},diagnostics:x}}var Pn=f(1650);var on=f(8655);var vt=f(2915);var sn=f(8850);;function vn(n){return{report:(0,
sn.EI)({diagnostics:[(0,P.z3)("write-failed",n.about("The temporary folder cannot be written"))]})}}async function Mt(n,e){const t=(0,Pn.z3)(on.DW);if(t instanceof A.HR)return vn(t);const{environment:o,
diagnostics:s}=await Pt((0,p.g8)(n.cwd),{...n,command:e},t);if(!o||s.some(P.bJ)){(0,on.v$)(t);return{report:(0,sn.EI)({diagnostics:s,notes:["Nothing was exported."]}),found:o}}const i=(0,Pn.z3)(()=>{(0,
on.hV)(t,o.files)});if(i instanceof A.HR)return vn(i);return{report:(0,sn.EI)({diagnostics:s,listings:(0,vt.FJ)(o)}),found:o,ready:{environment:o,folder:t}}}function Ct({exports:n,outdated:e}){const t=new Set(
[...e,...n.map(({name:s})=>s)].map(s=>(0,R.Ew)(process,s)));const o=Object.entries(process.env).filter(([s])=>!t.has((0,R.Ew)(process,s)));return Object.fromEntries([...o,...n.map(({name:s,value:i})=>[
s,i])])}}),7288:(function(H,w,f){f.d(w,{$J:function(){return _},DU:function(){return C},FF:function(){return T},I2:function(){return l},Sn:function(){return m},TR:function(){return g},wS:function(){return b}});
var P=f(3342);var A=f(5324);var R=f(968);const D=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/i;const p=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;function C(E){
const[,d,u="",O="",I=""]=D.exec(E.toLowerCase())??[];const S=Number(`${d??""}${u}`);if(S<30)return void 0;return{number:S,variant:O,code:I==="+ptx"?"":I,hasPtx:I!==""&&I!=="-real"}}function T({number:E,
variant:d,code:u}){return`${E}${d}${u}`}function b({number:E,variant:d,hasPtx:u}){return`${Math.floor(E/10)}.${E%10}${d==="a"?"a":""}${u?"+PTX":""}`}function l(E){const d=u=>{const[,O="",I=""]=/^(gfx[\da-f]+|[\d.]+)(.*)/.
exec(u)??[];return`${O.padStart(8," ")}${I}`};return(0,R.Am)(E).sort((u,O)=>d(u)<d(O)?-1:1)}function g(E){const d=(0,P.bg)(E,I=>{const S=I.toLowerCase();if(p.test(S)||C(S))return S;return new P.HR(`${(0,
A.TL)(I)} is not an architecture such as 80, 9.0a, 8.6+PTX or gfx942`)});if(d instanceof P.HR)return d;const u=(0,R.Am)(d.map(I=>p.test(I)?"amd":"nvidia"));const[O]=u;return O&&u.length===1?{vendor:O,
archs:d}:new P.HR("it mixes NVIDIA and AMD architectures")}const c=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];
function m(E){if(!(Number.parseFloat(E)<11.1))return void 0;const d=Number.parseInt(E,10);return c.filter(([,u,O])=>u<=d&&d<=O).map(([u])=>u)}function _(E,d){if(E.includes(d.number))return d;const u=Math.
max(...E.filter(O=>O<d.number));return u>0?{number:u,variant:"",code:"",hasPtx:true}:void 0}}),8532:(function(H,w,f){f.d(w,{$7:function(){return p},JJ:function(){return T},Sk:function(){return D},sS:function(){
return b}});var P=f(4923);var A=f(351);var R=f(3515);const D="cache.cmake";const p="gpus.json";function C(l,g,c){return`set(${l} ${(0,P.ce)(c)} CACHE ${g} "Set by cmake-rig" FORCE)
`}function T({vendor:l},g,c){const{cuda:m,rocm:_}=(0,R.Jb)(c);const E=new Set({nvidia:["WITH_GPU",...m],amd:["WITH_ROCM",..._],none:[]}[l]);const d=new Set(["WITH_GPU","WITH_ROCM",...m,..._]);const u=(0,
A.ry)(g.get("PYTORCH_ROCM_ARCH")??"",/[; ]/).join(";");const O={CMAKE_CUDA_ARCHITECTURES:g.get("CUDAARCHS"),CMAKE_HIP_ARCHITECTURES:u,GPU_TARGETS:u};return[...[...d].map(I=>C(I,"BOOL",E.has(I)?"ON":"O\
FF")),...Object.entries(O).flatMap(([I,S])=>S?C(I,"STRING",S):[])].join("")}function b({gpus:l}){const g=[{gpus:l.map((c,m)=>({id:String(m),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},
local:g},void 0,2)}
`}}),8390:(function(H,w,f){f.d(w,{Ew:function(){return p},Mc:function(){return D},TP:function(){return R},hS:function(){return C},iC:function(){return T}});var P=f(968);var A=f(6906);const R="CMAKE_RI\
G_DETECTED";function D(b,l){return(0,P.Am)((b??"").split(l)).filter(Boolean)}function p({platform:b},l){return b==="win32"?l.toUpperCase():l}function C(b){const l=new Map(Object.entries(b.variables).map(
([c,m])=>[p(b,c),m]));const{delimiter:g}=(0,A.wG)(b);for(const[c,m]of new URLSearchParams(l.get(R))){const _=p(b,c);if(_==="PATH"){l.set(_,D(l.get(_),g).filter(E=>E!==m).join(g))}else if(l.get(_)===m)
l.delete(_)}l.delete(R);return Object.fromEntries(l)}class T{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(l,g,c){this.machine=l;this.inherited=g;this.preserved=new Set(
c.map(m=>p(l,m)))}get(l){const g=p(this.machine,l);const c=this.preserved.has(g)||g==="PATH";return this.byName.get(g)?.value??(c?this.inherited[l]:void 0)??this.machine.variables[g]}set(l,g,c,m){const _=p(
this.machine,l);if(this.preserved.has(_))return;this.byName.set(_,{name:l,value:g,source:c,shown:m});if(_!=="PATH")this.detected.delete(l)}offer(l,g,c){if(!g||this.get(l)||this.preserved.has(p(this.machine,
l)))return;this.set(l,g,c,g);this.detected.set(l,g)}prepend(l,g,c){const{delimiter:m}=(0,A.wG)(this.machine);const _=D(this.get(l),m);const E=this.byName.get(l);const d=`${g}${m}${E?.shown??"\u2026"}`;
this.set(l,(0,P.Am)([g,..._]).join(m),E?`${c}; ${E.source}`:c,d)}offerOnPath(l,g,c){const{machine:m}=this;const _=(0,A.wG)(m);const E=(O,I)=>m.files.isProgram(_.join(O,(0,A.kX)(m,I)));const d=D(this.get(
"PATH"),_.delimiter);const u=d.find(O=>E(O,g))===l||E(l,"python3");if(d.includes(l)&&u)return;this.prepend("PATH",l,c);if(!d.includes(l)&&!this.preserved.has("PATH")){this.detected.append("PATH",l)}}list(){
const l=new URLSearchParams(this.detected);for(const[m,_]of new URLSearchParams(this.inherited[R])){if(m==="PATH"?!l.has(m,_):!this.byName.has(p(this.machine,m))){l.append(m,_)}}const g=l.size>0||this.
inherited[R]!==void 0;const c={name:R,value:l.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),...g?[c]:[]]}outdated(){return Object.keys(this.inherited).filter(l=>l!==R&&this.
get(l)===void 0)}}}),2801:(function(H,w,f){f.d(w,{Rh:function(){return g},jD:function(){return C},rI:function(){return l}});var P=f(3342);var A=f(5324);var R=f(4903);var D=f(351);const p=(c,m)=>(0,R.uK)(
D.zM,false,c,{variable:m});const C={groups:{compile:{options:{opt_level:(0,R.uK)((0,D.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:p("Compile kernels but do not run them, whic\
h needs no GPU.","COMPILE_ONLY"),arch:(0,R.uK)(D.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,R.uK)(D.Yj,"rocm","The compiler backe\
nd."),llvm_dir:(0,R.uK)(D.Yj,"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:p("Write the assembly to a file."),dump_ir:p("Write the IR to a file.","FLYDSL_DUMP_IR"),dump_dir:(0,
R.uK)(D.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:p("Show how rewriting changes the syntax tree."),log_level:(0,R.uK)((0,D.Yq)(["DEBUG","INFO","WARNING","ERROR"]),"\
WARNING","The least severe message to log."),log_to_file:(0,R.uK)(D.Yj,"","A file to log to."),log_to_console:p("Log to the console."),print_origin_ir:p("Show the IR before the first pass."),print_after_all:p(
"Show the IR after every MLIR pass."),enable_debug_info:p("Put debug information into compiled code."),enable_verifier:(0,R.uK)(D.zM,true,"Run the IR verifier."),show_stacktrace:p("Show the full stack\
 trace of an error."),max_loc_depth:(0,R.uK)((0,D.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,R.uK)(D.Yj,"rocm","The device runtime. It has to match the back\
end."),cache_dir:(0,R.uK)(D.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,R.uK)(D.zM,true,"Keep compiled kernels."),run_only:p("Run cached kernels, and compile none.")}},autotune:{
options:{config_dir:(0,R.uK)(D.Yj,"","Where tuned configurations are kept.")}}}};const T=/^(?:gfx[\da-f]+\S*)?$/;function b({type:c,variable:m},_){if(m==="ARCH")return T.test(_)?void 0:"takes it for t\
he GPU architecture";const E=c.parse(_);if(c===D.zM){const u=/^(?:1|true|yes|on)$/i.test(_);return _===""||E===u?void 0:"reads it as false"}const d=E instanceof P.HR||typeof E==="string"&&E!==_;return d?
`rejects it (it takes ${c.label})`:void 0}function l(c,m){if(c.toLowerCase()!=="auto")return c;const[_]=m;if(_&&m.length===1)return _;return new P.HR(`auto needs exactly one AMD architecture, but ther\
e ${_?`are ${(0,A.KE)(m)}`:"is none"}`)}function g(c,m){const[_,E]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(d=>m.get(d)??"rocm");if(_?.toLowerCase()!==E?.toLowerCase()){c.fail("flydsl.runt\
ime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const d of(0,R.Bq)({groups:{flydsl:C}})){const u=c.machine.variables[d.variable];const O=u!==
void 0&&u===m.get(d.variable)?b(d,u):void 0;if(O){c.doubt(`The job has ${d.variable}=${(0,A.TL)(u??"")}, and FlyDSL ${O}.`,`Set the option ${d.path}.`)}}}}),7158:(function(H,w,f){f.d(w,{P:function(){return g},
s:function(){return b}});var P=f(2869);var A=f(3342);var R=f(5324);var D=f(6092);var p=f(4903);var C=f(2801);const T=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function b({config:c,configFile:m}){const _=[{flydsl:C.jD},c["option-groups"]].flatMap(u=>(0,p.Bq)({groups:u}));const E=new Set;const d=_.flatMap(({path:u,variable:O})=>{const I=[u,O].find(N=>E.has(N));
E.add(u).add(O);const S=(0,D.Bs)(O)||T.test(O);const $=I?`${I} is declared twice`:S?`${O} controls other programs, so it cannot be an option`:"";return $?(0,P.z3)("bad-config",`option-groups: ${u}: ${$}\
.`,{file:m}):[]});return{options:_,problems:d}}function l(c,m){const _=(I,S="options",$)=>(0,P.z3)("bad-usage",I.about(S),{hint:$});const E=c.indexOf("=");if(E<0)return _(new A.HR(`${(0,R.TL)(c)} is n\
ot name=value`));const d=c.slice(0,E).trim();const u=m.find(({path:I,variable:S})=>d===I||d===S);if(!u){const I=(0,R.kp)(d,m.flatMap(({path:S,variable:$})=>[S,$]));return _(new A.HR(`there is no optio\
n ${(0,R.TL)(d)}`,I),"options","`cmake-rig options` lists them.")}const O=u.type.parse(c.slice(E+1).trim());return O instanceof A.HR?_(O,`options: ${u.path}`):{option:u,value:u.type.format(O)}}function g(c,m){
const _=c.map(E=>l(E,m));return{settings:_.filter(E=>"option"in E),problems:_.filter(E=>"severity"in E)}}}),2915:(function(H,w,f){f.d(w,{A2:function(){return g},FJ:function(){return l},NE:function(){return b}});
var P=f(7288);var A=f(8390);var R=f(5324);var D=f(968);var p=f(8376);function C({target:c}){const m=c.archs.map(_=>{const E=(0,P.DU)(_);return E?(0,P.FF)(E):_});return(0,P.I2)(m).join(";")}function T({
exports:c}){return c.filter(({name:m})=>m!==A.TP)}function b(c){const{target:m,cuda:_,rocm:E,cluster:d}=c;const{vendor:u,gpus:O,source:I,driver:S}=m;const $=T(c).map(N=>[N.name,{value:N.shown,source:N.
source}]);return{gpu:{vendor:u,count:O.length,archs:C(c),driver:S,devices:O,source:u==="none"?void 0:I},cuda:_,rocm:E,cluster:d,variables:Object.fromEntries($)}}function l(c){const{target:m,cuda:_,rocm:E,
cluster:d}=c;const u=[...(0,D.Tr)(m.gpus.map(({name:$})=>$))].map(([$,N])=>`${N} \xD7 ${$}`);const O=d.hosts.length>0?`, ${(0,R.hS)(d.hosts.length,"host")}: ${(0,R.KE)(d.hosts,4)}`:"";const I=Object.entries(
{CUDA:_,ROCm:E}).flatMap(([$,N])=>N?[[$,`${N.version??"unknown version"} in ${N.root}`,N.source]]:[]);const S=[["GPUs",u.join(", ")||"none",u.length>0?m.source:""],...I,["Cluster",d.kind+O,""],...T(c).
map(({name:$,shown:N,source:K})=>[$,N??"(not shown)",K])];return[{title:"Environment",columns:["What","Value","From"],rows:S}]}function g({exports:c,outdated:m}){return[...m.map(_=>`unset ${(0,p.ZL)(_)}\

`),...c.map(({name:_,value:E})=>`export ${_}=${(0,p.ZL)(E)}
`)].join("")}}),3059:(function(H,w,f){f.d(w,{M:function(){return D},n:function(){return T}});var P=f(1421);var A=f.n(P);var R=f(1650);function D(b){return{status:void 0,stdout:"",stderr:b}}function p({
code:b,message:l}){const g=b??l;return{...D(`it cannot be started (${g})`),startError:g}}function C(b){return new Promise(l=>{b.on("error",g=>{l(p(g))});b.on("close",(g,c)=>{if(c)l({...D(`it died of ${c}`),
signal:c});else l({status:g??1,stdout:"",stderr:""})})})}function T(b,l,g){try{const c=(0,P.spawn)(b,l,g);return{child:c,finished:C(c)}}catch(c){if(!(0,R.Or)(c))throw c;return{finished:Promise.resolve(
p(c))}}}}),164:(function(H,w,f){f.d(w,{I:function(){return p}});var P=f(481);var A=f.n(P);var R=f(3059);const D=["SIGINT","SIGTERM","SIGHUP","SIGQUIT","SIGUSR1","SIGUSR2"];async function p(C,T,{cwd:b,
variables:l,onOutput:g}){const c=g?["ignore","pipe","pipe"]:"inherit";const{child:m,finished:_}=(0,R.n)(C,T,{cwd:b,env:l,stdio:c});if(!m)return _;for(const u of[m.stdout,m.stderr]){if(u){(0,P.createInterface)(
{input:u,crlfDelay:Infinity}).on("line",O=>g?.(`${O}
`))}}const E=u=>{if(u!=="SIGINT"||!process.stdin.isTTY)m.kill(u)};for(const u of D)process.on(u,E);const d=await _;for(const u of D)process.off(u,E);return d}}),6906:(function(H,w,f){f.d(w,{Kp:function(){
return E},wG:function(){return c},kX:function(){return m},g8:function(){return g},K7:function(){return _}});var P=f(6760);var A=f.n(P);var R=f(1650);var D=f(3059);;const p=20;const C=4e6;const T=process.
platform!=="win32";function b(d){const{pid:u}=d;if(u!==void 0)(0,R.CD)(()=>process.kill(T?-u:u,"SIGKILL"));d.stdout?.destroy();d.stderr?.destroy();d.unref()}function l(d,u,{cwd:O,variables:I,seconds:S=p}){
const{child:$,finished:N}=(0,D.n)(d,u,{cwd:O,env:I,stdio:["ignore","pipe","pipe"],detached:T});if(!$)return N;return new Promise(K=>{const W={stdout:"",stderr:""};const Y=j=>{clearTimeout(G);b($);K((0,
D.M)(j))};const G=setTimeout(Y,S*1e3,`it did not answer within ${S} seconds`);for(const j of["stdout","stderr"]){$[j]?.setEncoding("utf8").on("data",z=>{W[j]+=z;if(W[j].length>C)Y("it does not stop pr\
inting")})}void N.then(j=>{clearTimeout(G);K(j.status===void 0?j:{...j,...W})})})};function g(d){return{platform:process.platform,cwd:d,variables:process.env,files:R.aq,probe:(u,O,I)=>l(u,O,{cwd:d,variables:I})}}
function c({platform:d}){return d==="win32"?A().win32:A().posix}function m({platform:d},u){return d==="win32"&&!/\.exe$/i.test(u)?`${u}.exe`:u}function _(d,u){const O=c(d);return(d.variables.PATH??d.variables.
Path??"").split(O.delimiter).filter(I=>O.isAbsolute(I)).map(I=>O.join(I,m(d,u))).find(I=>d.files.isProgram(I))}function E(d,u){const O=c(d);if(O.basename(u)===u)return _(d,u);const I=O.resolve(d.cwd,u);
return[I,m(d,I)].find(S=>d.files.isProgram(S))}}),8655:(function(H,w,f){f.d(w,{DW:function(){return T},hV:function(){return b},v$:function(){return l}});var P=f(3024);var A=f.n(P);var R=f(8161);var D=f.
n(R);var p=f(6760);var C=f.n(p);function T(){const g=[process.env.RUNNER_TEMP].find(c=>c&&A().existsSync(c));return A().mkdtempSync(C().join(g??D().tmpdir(),"cmake-rig-"))}function b(g,c,m=420){A().mkdirSync(
g,{recursive:true});for(const[_,E]of Object.entries(c)){A().writeFileSync(C().join(g,_),E,{mode:m})}}function l(g){A().rmSync(g,{recursive:true,force:true})}})};;
