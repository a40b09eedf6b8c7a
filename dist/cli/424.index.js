"use strict";exports.id=424;exports.ids=[424];exports.modules={9424:(function(Q,H,f){f.d(H,{z:function(){return nn},j:function(){return sn}});var D=f(2869);var S=f(8390);var y=f(968);var h=f(3342);var v=f(6906);var U=f(
6092);var $=f(578);var I=f(5324);;const M=new h.HR(`it names more than the limit of ${$.b.hosts} hosts`);const g=1024;function u(t){const[,e,n=e]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(t)??[];const s=Number(
n)-Number(e)+1;return e&&s>0?{first:Number(e),count:s,width:e.length}:new h.HR(`${(0,I.TL)(t)} is not a number or a rising range`)}function p(t){if(t.replace(/\[[^\]]*\]/g,"0").length>g){return new h.
HR(`a name is longer than ${g} characters`)}return(0,h.bg)(t.match(/\[[^\]]*\]|[^[]+/g)??[],e=>e.startsWith("[")?(0,h.bg)(e.slice(1,-1).split(","),u):e)}function E(t){return typeof t==="string"?1:t.reduce(
(e,{count:n})=>e+n,0)}function A(t){if(typeof t==="string")return[t];return t.flatMap(({first:e,count:n,width:s})=>Array.from({length:n},(r,o)=>String(e+o).padStart(s,"0")))}function R(t){const e=t.findLastIndex(
n=>typeof n!=="string");return t.map(A).reduce((n,s,r)=>r===e?n.flatMap(o=>s.map(i=>o+i)):s.flatMap(o=>n.map(i=>i+o)),[""])}function w(t){if(/[[\]]/.test(t.replace(/\[[^[\]]*\]/g,""))){return new h.HR(
"its brackets are not in pairs, or are nested")}const e=(0,h.bg)(t.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],p);if(e instanceof h.HR)return e;const n=e.reduce((s,r)=>s+r.reduce((o,i)=>o*E(i),1),0);return n>
$.b.hosts?M:e.flatMap(R)};const T=(t,e)=>e.split(/\s+/).map(n=>t+n);const m=[...T("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...T("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNO\
DES LOG_DIR"),"SLURMD_NODENAME"];const P=[...m,...T("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...T("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN\
 ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function L(t,e){const n=Object.entries(t).flatMap(([o,i=""])=>(0,U.n0)(o)&&i.length>=6?i:[]);const s=o=>!/:\/\/[^/\s]*@/.test(o)&&!n.some(i=>o.includes(i));const r=e.
toSorted(y.n6).flatMap(o=>{const i=t[o];return i!==void 0&&s(i)?[[o,i]]:[]});return Object.fromEntries(r)}function x(t,e,n){const s=e.find(i=>t.variable(i))??"";const r=w(t.variable(s)??"");if(!(r instanceof
h.HR))return r;const o=r.about(`${s} is not a host list`);if(n)t.fail(o);else t.warn(o);return[]}function j(t,e,n){const{variables:s}=t.machine;const r=e["cluster-info"];const o=t.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":t.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=o==="slurm"?x(t,["SLURM_JOB_NODELIST","SLURM_NODELIST"],e.rendezvous):[];const a=d=>!n.includes(d);const c=L(s,(r==="basic"?
m:P).filter(a));const l=Object.keys(s).filter(d=>!(d in c)&&a(d));return{kind:o,hosts:i,variables:c,otherNames:r==="all"?l.sort(y.n6):void 0}}var J=f(4923);var q=f(351);var F=f(2317);var tt=f(682);var It=f(
4813);var Ct=f(3515);;const Mt=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const ct=new Map([["a",{arch:90,version:"12.0"}],["f",{arch:100,version:"12.9"}]]);const wt=[32,53,62,
72,87,88,101,110];const $t=new Map([[101,110],[110,101]]);function Y(t){const[,e="",n="",s="",r=""]=Mt.exec(t.toLowerCase())??[];const o=Number(e+n);if(o<(ct.get(s)?.arch??30))return void 0;return{number:o,
variant:s,code:r==="+ptx"?"":r,hasPtx:r!==""&&r!=="-real"}}function ut({number:t,variant:e,code:n}){return`${t}${e}${n}`}function dt(t){const e=Y(t);return e&&ut(e)}function yt({number:t,variant:e,hasPtx:n}){
return`${Math.floor(t/10)}.${t%10}${e==="a"?"a":""}${n?"+PTX":""}`}const Ut=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,
11,13]];function Nt(t){if(!(Number.parseFloat(t)<11.1))return void 0;const e=Number.parseInt(t,10);return Ut.filter(([,n,s])=>n<=e&&e<=s).map(([n])=>n)}function lt(t,e){const n=[e.number,$t.get(e.number)].
find(s=>s&&t.includes(s));return n?{...e,number:n}:void 0}function ft(t,e){const n=Math.max(...t.filter(s=>s<e.number&&!wt.includes(s)));return n>0?{number:n,variant:"",code:"",hasPtx:true}:void 0}function Lt(t,e){
const[n,s]=[Y(t),Number(e)];if(!n||lt([s],n))return true;if(n.number>s||n.variant==="a")return false;const r=n.variant==="f"||n.code==="-real";return!r||Math.floor(n.number/10)===Math.floor(s/10)}var z=f(
5512);var ht=f(3807);;const xt=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const kt=new Map([["36","87"],["38","110"]]);function Bt({machine:{files:t}}){const e=t.
read("/etc/nv_tegra_release");const n=/nvidia,tegra(\w+)/.exec(t.read("/proc/device-tree/compatible")??"")?.[1];const s=e!==void 0||t.exists("/dev/nvhost-ctrl-gpu");if(!s)return[];const r=xt.get(n??"")??
kt.get(/^# R(\d+)/.exec(e??"")?.[1]??"");const o=t.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"0",name:o,arch:r,uuid:void 0,instances:[]}]};function W(t){return!/^\s*(?:GPU|MIG)-/.
test(t)}function Gt(t,e,n){const s=W(t);const r=(0,z.P$)(t,o=>{if(!s)return W(o)?void 0:n(o.trim());return e[Number.parseInt(o,10)]});return new Set(r).size===r.length?r:[]};const jt=["index","uuid","\
compute_cap","driver_version","memory.total","name"];const et="it needs a reset";const mt=[["pstate",/is lost|Unknown Error/i,"the driver cannot reach it"],["pstate",/requires reset/i,et],["gpu_recove\
ry_action",/reset|reboot/i,et],["reset_status.reset_required",/^Yes$/i,et],["fabric.state",/^In Progress$/i,"the fabric manager has not finished setting it up"],["compute_mode",/^Prohibited$/i,"its co\
mpute mode is Prohibited"]];const Ht=["index",...new Set(mt.map(([t])=>t)),"mig.mode.current"];const pt={badArgument:2,noDevices:6};const Ft=/^Unable to determine the device handle for .*/gim;async function nt(t,e,n){
const s=await t.ask(e,`--query-gpu=${n.join(",")}`,"--format=csv,noheader,nounits");const r=/Field "(.+?)" is not a valid field/.exec(s.stdout+s.stderr)?.[1]??"";if(s.status===pt.badArgument&&n.includes(
r)){return nt(t,e,n.filter(i=>i!==r))}const o=s.stdout.split("\n").flatMap(i=>{const a=i.split(",").map(c=>c.trim());if(a.length<n.length||!/^\d{1,4}$/.test(a[0]??""))return[];return new Map(n.map((c,l)=>[
c,a.slice(l,c==="name"?void 0:l+1).join(", ")]))});return{rows:o,answer:s}}function Kt(t){return new Map(t.split(/^(?=\S)/m).map(e=>[/^GPU (\d+):/.exec(e)?.[1]??"",[...e.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].
map(([,n="",s=""])=>({profile:n,uuid:s}))]))}function Vt(t,e,n){const s=(c,l)=>l.exec(t.get(c)??e?.get(c)??"")?.[0];const r=[...t.values()].some(c=>/GPU is lost/i.test(c));const o=s("memory.total",/^\d+/);
const i={id:t.get("index")??"",name:t.get("name")??"",arch:s("compute_cap",/^\d{1,2}\.\d$/)?.replace(".",""),obstacle:r?"the driver cannot reach it":mt.find(([c,l])=>s(c,l))?.[2],isExclusive:s("comput\
e_mode",/^Exclusive/i)!==void 0};const a=n.length===0&&s("mig.mode.current",/^Enabled$/i);return{...i,obstacle:i.obstacle??(a?"it is in MIG mode and has no instance":void 0),uuid:s("uuid",/^GPU-[\w-]+$/),
memoryMiB:o?Number(o):void 0,driver:s("driver_version",/^\d+(?:\.\d+)+$/),instances:n.map(({profile:c,uuid:l})=>({...i,name:`${i.name} MIG ${c}`,uuid:l,id:l,isSolitary:true}))}}function Jt(t,e){const n=Math.
max(t.length+e.length,...t.map(({id:r})=>Number(r)+1));const s=e.toReversed();return Array.from({length:n},(r,o)=>{const i=String(o);const a=()=>({id:i,name:"unknown card",arch:void 0,uuid:void 0,instances:[],
obstacle:`the driver cannot reach it (${s.pop()?.trim()??"it is not listed"})`});return t.find(c=>c.id===i)??a()})}async function Yt(t,e){const[{rows:n,answer:s},r,o]=await Promise.all([nt(t,e,jt),nt(
t,e,Ht),t.ask(e,"-L")]);const i=Kt(o.stdout);const a=n.map(d=>{const O=d.get("index")??"";return Vt(d,r.rows.find(_=>_.get("index")===O),i.get(O)??[])});const c=`${s.stdout}
${s.stderr}`.match(Ft)??[];const l=c.length===0&&(s.status===pt.noDevices||s.status===0&&/^(?:No devices.*)?$/.test(s.stdout.trim()));if(a.length===0){if(!l)t.driverFailed(t.describeFailure("nvidia-sm\
i",s));return[]}if(s.status!==0&&c.length===0){t.probeFailed("nvidia-smi",{...s,stdout:s.stdout.replace(/^\d+,.*\n?/gm,"")})}return c.length>0?Jt(a,c):a};const zt="/usr/lib/wsl/lib/nvidia-smi";function Wt(t,e){
if(e===void 0){return t.flatMap(o=>o.instances.length>0?o.instances:o)}const n=o=>o.instances[0]??o;const s=t.flatMap(o=>o.instances);const r=(0,y.x)(o=>{const i=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(o)?.[1];
const a=(0,z.hR)(t,i??o);return(0,z.hR)(s,o)??(a&&(i?{...n(a),uuid:o}:n(a)))});return Gt(e,t.map(n),r)}function Xt(t,e,n){const s=`CUDA_VISIBLE_DEVICES=${(0,I.TL)(e)} hides all ${(0,I.hS)(n,"NVIDIA GP\
U")}.`;if((0,z.BX)(e))t.note(s);else{t.warn(s,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function Zt(t){const{machine:e}=t;const n=(0,v.K7)(e,"nvidia\
-smi")??[zt].find(d=>e.files.isProgram(d));const s=n?await Yt(t,n):Bt(t);if(s.length===0)return void 0;const r={source:n?"nvidia-smi":"Jetson",driver:s.find(({driver:d})=>d)?.driver};const o=e.variables.
CUDA_VISIBLE_DEVICES;const i=Wt(s,o);if(o!==void 0&&i.length===0)Xt(t,o,s.length);const a=e.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,y.Am)(s.map(({name:d,arch:O})=>`${d} ${O??""}`)).length>1;const c=(0,
y.Am)((0,ht.d)(s));if(o!==void 0&&W(o)&&a&&i.length>0&&i.length<s.length){const d=o.split(",").map(C=>C.trim());const O=c.length>1;if(O){t.warn(`The GPUs differ, so CUDA_VISIBLE_DEVICES=${(0,I.TL)(o)}\
 may mean any of them. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const _=i.map((C,B)=>({...C,id:d[B]??C.id,arch:O?void 0:C.arch}));return{...r,
visible:_,archs:c}}const l=a||!W(o??"")||s.some(({obstacle:d,instances:O})=>d??O.length>0);return{...r,visible:i.map(d=>({...d,id:(l?d.uuid:void 0)??d.id})),archs:(0,ht.d)(i)}}var k=f(9628);;const Qt=new Map(
[[11,450],[12,525],[13,580]]);function qt({machine:t},e,{root:n,source:s,compiler:r}){for(const o of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){e.setDetected(o,n,s)}e.setDetected("CUDACXX",r,s);if(r)
e.putOnPath((0,v.wG)(t).dirname(r),"nvcc")}function te(t,e,n){if(!n?.archs)return e;const{archs:s,version:r,root:o}=n;const i=`CUDA ${r??o} cannot compile for architecture ${e.number}${e.variant}`;const a=lt(
s,e);const c=ct.get(e.variant)?.version;if(a&&c&&r&&(0,k.Zy)(r,c)<0){t.warn(`${i}, so ${a.number} stands in for it.`,`That suffix needs CUDA ${c} or later.`);return{...a,variant:""}}if(a)return a;const l=ft(
s,e);if(!l)t.warn(`${i}, so it is left out.`,"That GPU needs an older toolkit.");else{const d="The driver then compiles kernels at start-up. A newer toolkit avoids that.";t.warn(`${i}, so ${l.number} \
with PTX stands in for it.`,d)}return l}async function ee({machine:t},e,{python:n,toolkit:s}){const r=await n.anyTorchFolder();const o=r&&t.files.read((0,v.wG)(t).join(r,"utils","cpp_extension.py"));const i=/supported_arches\s*=\s*\[([^\]]*)\]/.
exec(o??"")?.[1]?.match(/\d+\.\d\w?/g);const a=(i??[]).flatMap(d=>Y(d)??[]);const c=a.map(({number:d})=>d).filter(d=>s?.archs?.includes(d)??true);const l=e.flatMap(d=>{if(a.length===0||a.some(O=>O.number===
d.number&&O.variant===d.variant)){return d}return c.includes(d.number)?{...d,variant:""}:ft(c,d)??[]}).map(yt);return l.filter(d=>!l.includes(`${d}+PTX`))}function ne(t,{driver:e,toolkit:n}){const s=n?.
version??"";const r=Qt.get(Number.parseInt(s,10))??0;if(!e||Number.parseInt(e,10)>=r)return;t.warn(`CUDA ${s} needs driver ${r} or later, but the driver is ${e}.`,"Its programs run only with a forward\
-compatibility package.")}async function se(t,e,n){const s=n.archs.flatMap(o=>Y(o)??[]).flatMap(o=>te(t,o,n.toolkit)??[]);if(n.isRequested&&s.length===0){t.fail("gpu-archs: the toolkit can compile for\
 none of them.")}const r={CUDAARCHS:s.map(ut),TORCH_CUDA_ARCH_LIST:await ee(t,s,n)};for(const[o,i]of Object.entries(r)){(0,F.hn)(t,e,n,{name:o,archs:i,spell:dt})}ne(t,n);return r.CUDAARCHS};const re="\
/usr/lib/nvidia-cuda-toolkit";function vt({machine:t},e){const n=(0,v.wG)(t);const s=t.files.realPath(e);const r=n.dirname(s)===t.files.realPath(n.dirname(e));return r||n.basename(s)!==n.basename(e)?e:
s}function X(t,e){const{machine:n}=t;const s=(0,v.wG)(n).join(e,"bin",(0,v.kX)(n,"nvcc"));return n.files.isProgram(s)?vt(t,s):void 0}async function Et(t,e){const n=(0,v.wG)(t.machine);const s=vt(t,e);
const{stdout:r,stderr:o}=await t.ask(s,"-v","__cmake_rig__");const i=/^#\$ TOP=(.+?)\r?$/m.exec(`${r}
${o}`)?.[1];const a=i&&n.resolve(i).replace(/[/\\]targets[/\\][^/\\]+$/,"");const c=a&&!a.startsWith(re)&&X(t,a);return c?a:n.resolve(s,"..","..")}async function oe(t){const e=(0,k.EA)(t,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const n=t.variable("CUDACXX");if(n){const s=(0,v.Kp)(t.machine,n)??(0,v.Kp)(t.machine,n.split(" -",1).join(""));if(!s){t.fail(`CUDACXX=${(0,I.TL)(n)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(s)){e.push({root:await Et(t,s),source:"CUDACXX"})}}(0,k.Bz)(t,e);return[...e,...(0,k.EA)(t,["CUDA_PATH"])][0]}async function At(t,e){const{machine:n}=t;
const s=(0,v.wG)(n);const r=(0,v.K7)(n,"nvcc");if(r)return{root:await Et(t,r),source:"nvcc on PATH"};const o=t.variable("CONDA_PREFIX");const i=t.variable("PROGRAMFILES")??"C:\\Program Files";const a=n.
platform==="win32"?(0,k.ll)(n,s.join(i,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,k.ll)(n,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(o?[o,s.join(o,"Library")]:[]).map(
c=>({root:c,source:"CONDA_PREFIX"})),...(await e.foldersOf("nvidia")).flatMap(c=>(0,k.ll)(n,c,/^cu\d+$/)).map(c=>({root:c,source:"pip"})),...a.map(c=>({root:c,source:"its usual folder"}))].find(({root:c})=>X(
t,c))}function ie({machine:t},e){const n=s=>t.files.read((0,v.wG)(t).join(e,s))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(n("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(n(
"version.txt"))?.[1]}async function ae(t,e){const[n,s]=await Promise.all([t.ask(e,"--version"),t.ask(e,"--list-gpu-arch")]);const r=/\bV(\d+\.\d+[\d.]*)/.exec(n.stdout)?.[1];if(!r)t.probeFailed(e,n);const o=s.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:r,archs:o??Nt(r??"")}}function ce({machine:t},e){const{files:n}=t;const s=(0,v.wG)(t);const r=[e,...(0,k.ll)(t,s.join(e,"targets"),/-linux$/)];
const o=(a,c)=>a.flatMap(l=>c.map(d=>s.join(l,d)));const i=t.platform==="win32"?o([e],["bin/x64","bin"]):[...o([e],["lib64"]),...o(r.toReversed(),["lib"])];return{include:o(r,["include"]).find(a=>n.isFile(
s.join(a,"cuda_runtime.h"))),libraries:i.find(a=>n.list(a).some(c=>/^(?:libcudart\.so|cudart64_)/.test(c)))}}function ue({machine:t},e){const[,n,s=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(e)??[];return[`${n??
""}/math_libs${s}/lib64`].filter(r=>n&&t.files.isFolder(r))}async function de(t,e){let n=await oe(t)??await At(t,e);if(n&&!X(t,n.root)&&(0,v.K7)(t.machine,"nvcc")){t.warn(`${n.source} names ${n.root},\
 which has no nvcc. The one on PATH is used for what the job leaves unset.`);n=await At(t,e)}if(!n)return void 0;const s=X(t,n.root);const r=s?await ae(t,s):void 0;const o=r?.version??ie(t,n.root);return{
...n,compiler:s,version:o,archs:r?.archs,...ce(t,n.root),moreLibraries:ue(t,n.root)}};const le={name:"nvidia",toolkitName:"CUDA",language:"CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_OR\
DER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:Zt,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:["nvidia"],findToolkit:de,exportToolkit:qt,openMpFolders:()=>[],
spellArch:dt,archVariable:"CUDAARCHS",exportArchs:se,runsOn:Lt,switches:t=>["WITH_GPU",...(0,Ct.Jb)(t).cuda],moreArchEntries:[]};;const fe={nvidia:le,amd:It.T};const K=tt.M.map(t=>fe[t]);;const gt="ca\
che.cmake";const Rt="gpus.json";const _t="CMAKE_RIG_VARIABLES";function he({vendor:t,builtArchs:e},n){const s=[t?.name??"none",...e.flatMap(r=>[(0,F.GW)(r),r.replace(/-(?:real|virtual)$/,"")])];return new Map(
s.flatMap(r=>[...n["cmake-variables"].get(r)??[]]))}function me(t,e,n){const s=t.vendor?.switches(n)??[];return K.flatMap(r=>{const o=(0,q.ry)(e.get(r.archVariable)??"",/[; ]/).join(";");const i=o?[`C\
MAKE_${r.language}_ARCHITECTURES`,...r.moreArchEntries]:[];return[...r.switches(n).map(a=>[a,s.includes(a)?"ON":"OFF"]),...i.map(a=>[a,o])]})}function pe(t,e,n){const s=he(t,n);const r=[...new Map([...me(
t,e,n),...s])].map(([o,i])=>{const a=/^(?:on|off|true|false)$/i.test(i)?"BOOL":"STRING";return`set(${o} ${(0,J.ce)(i)} CACHE ${a} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${_t}})
  unset(\${rig_name} CACHE)
endforeach()
${r.join("")}set(${_t} "${[...s.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
`}function ve({gpus:t},e){const n=[{gpus:t.map(({id:s})=>({id:String(e.indexOf(s)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:n},void 0,2)}
`}var Ee=f(7975);;class st{machine;diagnostics=[];driverFault;constructor(e){this.machine=e}variable(...e){return e.map(n=>this.machine.variables[(0,S.Ew)(this.machine,n)]).find(Boolean)}ask(e,...n){return this.
machine.probe(e,n,this.machine.variables)}fail(e,n){this.diagnostics.push((0,D.z3)("bad-environment",e,{hint:n}))}warn(e,n){this.diagnostics.push((0,D.$e)("doubtful-environment",e,{hint:n}))}note(e){this.
diagnostics.push((0,D.lm)("doubtful-environment",e))}describeFailure(e,{status:n,stdout:s,stderr:r}){const o=(0,Ee.stripVTControlCharacters)(`${r}
${s}`).trim().split("\n",2).join(" ");const i=n===void 0?r:`it ${n===0?"printed":`exited with ${n} and printed`} ${(0,I.TL)(o)}`;return`${e} gave no usable answer: ${i}.`}probeFailed(e,n){this.diagnostics.
push((0,D.$e)("probe-failed",this.describeFailure(e,n)))}driverFailed(e){this.driverFault=e}reportDriver(e,n){const s="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(n?(0,D.$e)("probe-failed",e):(0,D.z3)("probe-failed",e,{hint:s}))}};async function Ae(t,e,n,s){const[r,o]=[new st(t),new st(t)];const i=e.findToolkit(o,s);const a=async()=>n.
vendors.length===1||await i!==void 0;const[c,l]=await Promise.all([e.findDevices(r,a),i]);return{vendor:e,devices:c,toolkit:l,ofDevices:r,ofToolkit:o}}async function ge(t,e,n,s){const r=await Promise.
all(n.vendors.map(l=>Ae(e,l,n,s)));const o=r.find(({devices:l,ofDevices:d})=>n.archs!==void 0||d.driverFault!==void 0||(l?.visible.length??0)>0);const i=o?r.slice(0,r.indexOf(o)+1):r;const a=o?[o]:r;t.
diagnostics.push(...i.flatMap(({ofDevices:l})=>l.diagnostics),...a.flatMap(({ofToolkit:l})=>l.diagnostics));const c=o?.ofDevices.driverFault;if(c!==void 0)t.reportDriver(c,n.archs!==void 0);return{vendor:o?.
vendor,devices:o?.devices,toolkits:new Map(a.flatMap(({vendor:l,toolkit:d})=>d?[[l,d]]:[]))}};const Re=128*1024-1;const rt="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A val\
ue of several lines goes between A<<END and END";const _e="NODE_OPTIONS and names that start with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function bt(t){if(!U.nN.test(t.name)){
return new h.HR(`it does not start with a variable name; ${rt}`)}if((0,U.Bs)(t.name))return new h.HR(_e);return t.value.includes("\0")?new h.HR("the value has a NUL character"):t}function be(t){const e=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.
exec(t);if(!e)return new h.HR(`it is not an edit; ${rt}`);const[n,s="",r,o]=e;return bt({name:s,operator:o,delimiter:r,value:t.slice(n.length)})}function De(t){return/^[A-Za-z\d+/]+==?$/.test(t)&&/[a-z]/.
test(t)&&/[A-Z\d]/.test(t)&&(t.length%4===0||t.length>16)}function Oe(t){const e=t.split(/\r?\n/);const n=[];for(let s=0;s<e.length;s++){const[r,o]=[e[s]?.trim()??"",s+1];const[,i,a]=/^([^=<]*)<< *(\S+)$/.
exec(r)??[];if(i!==void 0){do s++;while(s<e.length&&e[s]?.trim()!==a);const c=e.slice(o,s).join("\n");const l=new h.HR("it starts a value of several lines, but no later line has just the word that fol\
lows <<");n.push({line:o,edit:s<e.length?bt({name:i,operator:"",delimiter:void 0,value:c}):l})}else if(n.length>0&&De(r)){n.push({line:o,edit:new h.HR(`it looks like the rest of the value above it; ${rt}`)})}else if(r)
n.push({line:o,edit:be(r)})}return n}function Se(t,e,n){const{operator:s,value:r,delimiter:o=n}=t;if(s==="")return r;if(s==="?")return e===void 0?r:void 0;const[i,a]=[(0,S.Mc)(e,o),(0,S.Mc)(r,o)];if(e===
void 0&&(s==="-"||a.length===0))return void 0;if(s==="^")return(0,y.Am)([...a,...i]).join(o);if(s==="+")return(0,y.Am)([...i,...a]).join(o);const c=new Set(a);return i.filter(l=>!c.has(l)).join(o)}var Dt=f(
2801);;const Pe={toolkit:"no GPU toolkit with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function Te({platform:t}){return t==="win32"?"PATH":t===
"darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function Ie(t,e){const{machine:n}=t;return[...K.flatMap(s=>s.openMpFolders(t,e.get(s))),...(0,k.ll)(n,"/usr/lib",/^llvm-\d+$/).map(s=>`${s}/lib`)].find(s=>n.
files.isFile(`${s}/libomptarget.so`))}function Ce(t,e,n,s,r){const o={toolkit:()=>[...s.values()].flatMap(({libraries:i,moreLibraries:a=[]})=>[...a,i]),openmp:()=>[Ie(t,s)],torch:()=>[r?.libraries]};for(const i of n.
toReversed()){const a=o[i]().filter(c=>c!==void 0);if(a.length===0){t.warn(`library-path has ${i}, but ${Pe[i]}.`)}for(const c of a.filter(l=>!(0,k.mY)(t.machine,l))){e.prepend(Te(t.machine),c,`librar\
y-path: ${i}`)}}}function Me(t,e,n){const s=(0,S.Mc)(e.get("LD_LIBRARY_PATH"),":");for(const r of(0,S.Mc)(t.variable("LD_LIBRARY_PATH"),":").filter(o=>s.includes(o))){const o=/\/cuda-(\d+\.\d+)\//.exec(
`${r}/ ${t.machine.files.realPath(r)}/`)?.[1];if(/\/stubs\/?$/.test(r)){t.warn(`LD_LIBRARY_PATH has ${r}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with th\
e edit LD_LIBRARY_PATH-=${r}`)}else if(o&&n?.cudaVersion&&(0,k.Zy)(o,n.cudaVersion)<0){t.warn(`LD_LIBRARY_PATH has ${r}, which is older than torch's CUDA ${n.cudaVersion} and can break "import torch".`,
`Remove it with the edit LD_LIBRARY_PATH-=${r}`)}}};const we=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function $e(t){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(t)}function Ot(t,e){return t.match(new RegExp(`(?<=^cmake-rig ${e} ).+`,"gm"))??[]}class ye{inspection;program;packages;answer=(0,
y.RZ)(async()=>{if(this.program===void 0)return"";const e=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(e.stdout)){this.inspection.probeFailed(this.program,e)}return e.stdout});constructor(e,n,s){
this.inspection=e;this.program=n;this.packages=s}async foldersOf(...e){const n=await this.answer();return e.flatMap(s=>Ot(n,s))}async torch(){const{machine:e}=this.inspection;const n=(0,v.wG)(e);const s=(await this.
foldersOf("torch")).find(o=>e.files.isFolder(n.join(o,"lib")));if(!s)return void 0;const r=e.files.read(n.join(s,"version.py"))??"";return{libraries:n.join(s,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(r)?.[1]}}async anyTorchFolder(){const{machine:e}=this.inspection;const n=this.program===void 0?(0,v.K7)(e,"python3")??(0,v.K7)(e,"python"):void 0;return Ot(n?(await this.ask(n)).stdout:await this.
answer(),"torch")[0]}ask(e){const{machine:n}=this.inspection;const s=(0,v.wG)(n);const r=this.inspection.variable("PYTHONPATH")?.split(s.delimiter).filter(i=>s.isAbsolute(i));const o={...n.variables,PYTHONPATH:r?.
join(s.delimiter),PYTHONIOENCODING:"utf-8"};return n.probe(e,["-c",we,"torch",...this.packages],o)}};const Ue=15e3;const Ne=29500;const Le=65535;const xe=4294967280;function ke(t,{hosts:e}){const n=(...i)=>t.
variable(...i);const s=n("SLURM_STEP_ID","SLURM_STEPID");const r=s?Number(s)<xe:n("SLURM_STEP_NODELIST")!==void 0;const o={RANK:n("SLURM_PROCID"),LOCAL_RANK:n("SLURM_LOCALID"),NODE_RANK:n("SLURM_NODEI\
D")};return{address:x(t,["SLURM_STEP_NODELIST"],true)[0]??e[0],id:n("SLURM_JOB_ID","SLURM_JOBID"),size:n("SLURM_NTASKS","SLURM_NPROCS"),ranks:r?o:{}}}function Be(t){const e=Number(t.variable("NGC_ARRA\
Y_SIZE"))*Number(t.variable("NGC_GPUS_PER_NODE"));return{address:t.variable("NGC_MASTER_ADDR"),id:t.variable("NGC_JOB_ID"),size:e>0?String(e):void 0,ranks:{NODE_RANK:t.variable("NGC_ARRAY_INDEX")}}}const Ge=()=>({
address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function je({id:t},{first:e,last:n}){const s=t?.replace(/\D/g,"").slice(-4);const r=s?Ue+Number(s):Ne;if(r<e||r>n)return r;const o=n+1+(r-e);return o<=
Le?o:Math.max(1,e-1-r%1e3)}function He(t,e,n,{isForOneProcess:s,pool:r,gpus:o}){const i={slurm:ke,ngc:Be,local:Ge}[n.kind](t,n);const a=s?i.ranks:{};const c={MASTER_ADDR:i.address,MASTER_PORT:String(je(
i,r)),WORLD_SIZE:i.size,...a};for(const[l,d]of Object.entries(c)){e.setDetected(l,d,`rendezvous: ${n.kind}`)}if(!e.get("MASTER_ADDR")){t.warn(`rendezvous: this ${n.kind} job does not name its first ho\
st, so MASTER_ADDR is not set.`)}if(o>0&&Number(a.LOCAL_RANK)>=o){t.warn(`rendezvous: LOCAL_RANK is ${a.LOCAL_RANK??""}, but the highest GPU number that this task sees is ${o-1}.`,"If the program take\
s LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.")}}var St=f(7158);;function Fe(t){const e=t.map(s=>K.find(r=>r.spellArch(s)));const[n]=e;if(!n||e.includes(void 0)){const s=(0,
I.TL)(t[e.indexOf(void 0)]??"");return new h.HR(`${s} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)}return e.every(s=>s===n)?n:new h.HR("it mixes the architectures of two vendors")}
function Ke(t,e){const{settings:n,command:[s=""]=[]}=e;const r=(0,St.s)(e);const o=(0,St.P)(n.options,r.options);const i=[...r.problems,...o.problems];const a=(b,G)=>{if(!(G instanceof h.HR))return G;
i.push((0,D.z3)("bad-usage",G.about(b)));return void 0};const c=Oe(n.variables).flatMap(({line:b,edit:G})=>a(`variables, line ${b}`,G)??[]);const l=n["gpu-archs"].map(b=>b.toLowerCase());const d=l.length>
0?a("gpu-archs",Fe(l)):void 0;const O=n["gpu-vendor"];if(d&&O!=="auto"&&O!==d.name){a("gpu-archs",new h.HR(`they are ${d.name}'s, but gpu-vendor is ${O}`))}const _=$e(s)?(0,v.Kp)(t,s):void 0;const C=n.
python;const B=C&&a("python",(0,v.Kp)(t,C)??new h.HR(`there is no program ${(0,I.TL)(C)}`));if(!C&&!_&&n["library-path"].includes("torch")){a("library-path",new h.HR("torch needs the python input, to \
know whose torch is meant"))}if(i.length>0)return i;const V=_??B;return{...e,vendors:d?[d]:K.filter(({name:b})=>O==="auto"||O===b),archs:d&&l,python:V,runsPython:!!_,options:o.settings,edits:c}};function Ve({
vendor:t,devices:e,toolkits:n},s,r){return{archs:(0,F.I2)(s.archs??e?.archs??[]),isRequested:s.archs!==void 0,source:e?.source??"gpu-archs",driver:e?.driver,toolkit:t&&n.get(t),python:r}}function Je(t,e,{
buildCache:n},s){const r=n?.get(`CMAKE_${t.language}_ARCHITECTURES`)??e.get(t.archVariable);return(0,F.E5)(r,o=>t.spellArch(o))??[...s]}function Ye(t,{vendor:e,devices:n},s,r,{settings:o}){const i=(n?.
visible??[]).map(_=>{const{arch:C,obstacle:B}=_;if(B||!C||r.some(b=>e?.runsOn(b,C)))return _;const V=r.length>0?`, but for ${r.join(", ")}`:"";return{..._,obstacle:`the build is not for its architectu\
re, ${C}${V}`}});const[a,c]=[i.filter(({obstacle:_})=>!_),i.filter(({obstacle:_})=>_)];for(const{id:_,name:C,obstacle:B=""}of c){t.warn(`GPU ${_} (${C}) is left out: ${B}.`)}if(s.archs.length===0&&a.length>
0){t.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{"min-gpus":l,"gpu-vendor":d}=o;if(a.length<l){const _=d==="auto"?"":` (gpu-vendor is ${d})`;t.diagnostics.push(
(0,D.z3)("too-few-gpus",`min-gpus is ${l}, but this job can use ${(0,I.hS)(a.length,"GPU")}${_}.`))}const O=(0,F.I2)(s.archs.map(_=>e?.spellArch(_)??_));return{vendor:e,gpus:a,leftOut:c,archs:O,builtArchs:r,
source:e&&s.source,driver:s.driver}};function Pt(t,e,n){for(const s of n){const r=Se(s,t.get(s.name),(0,v.wG)(e).delimiter);if(r!==void 0)t.set(s.name,r,S.q0,void 0)}}function ze(t,{edits:e,settings:n}){
const s=new S.iC(t,t.variables,n.preserve);Pt(s,t,e);const r=K.flatMap(({deviceVariables:i})=>i).map(i=>[i,s.get(i)]);const o=e.filter(({name:i,operator:a})=>a===""&&K.some(({rootVariables:c})=>c.includes(
i))).map(({name:i})=>[(0,S.Ew)(t,i),[s.get(i)].find(a=>a&&t.files.isFolder(a))]);return{...t,variables:{...t.variables,...Object.fromEntries([...r,...o])}}}function We(t,e,{options:n},s){for(const{option:r,
value:o}of n){const i=r.path==="flydsl.compile.arch"?(0,Dt.rI)(o,s):o;const a=`options: ${r.path}`;if(i instanceof h.HR){t.fail(i.about(a),"Name it, or give gpu-archs.")}else{e.set(r.variable,i,a,(0,U.
n0)(r.variable)?void 0:i)}}}function Xe(t){return t.filter(({name:e,value:n})=>Buffer.byteLength(`${e}=${n}`)>Re).map(({name:e,source:n})=>{const s=n===S.q0?"variables: a value":e;return(0,D.z3)("bad-\
usage",`${s} would be larger than 128 KiB, and no later program could start.`)})}function Ze({machine:t,diagnostics:e},n,s){if(s instanceof h.HR){e.push((0,D.z3)("write-failed",s.about("The temporary \
folder cannot be written")));return}for(const[r,o]of Object.entries({CMAKE_RIG_CACHE:gt,CMAKE_RIG_GPUS:Rt})){const i=(0,v.wG)(t).join(s,o);if(!n.isEdited(r))n.set(r,i,"cmake-rig",i)}}async function Qe(t,e,n){
const s={...t,variables:(0,S.hS)(t)};const r=Ke(s,e);if(Array.isArray(r))return{environment:void 0,diagnostics:r};const{settings:o,config:i,edits:a}=r;const c=new st(s);const l=new ye(c,r.python,K.flatMap(
({pythonPackages:N})=>N));const[d,O]=await Promise.all([ge(c,ze(s,r),r,l),l.torch()]);const{vendor:_,devices:C,toolkits:B}=d;const V=j(c,o,a.map(({name:N})=>N));const b=new S.iC(s,t.variables,o.preserve);
for(const[N,at]of B)N.exportToolkit(c,b,at);const G=Ve(d,r,l);const rn=await _?.exportArchs(c,b,G)??[];const on=(0,y.Am)([...r.runsPython&&O?["torch"]:[],...o["library-path"]]);Ce(c,b,on,B,O);if(o.rendezvous||
["MASTER_ADDR","MASTER_PORT"].some(N=>b.outdated().includes(N))){const N=r.command!==void 0;He(c,b,V,{isForOneProcess:N,pool:i.ports,gpus:C?.visible.length??0})}We(c,b,r,G.archs);Pt(b,s,a);const it=Ye(
c,d,G,_?Je(_,b,r,rn):[],r);Me(c,b,O);if(r.options.some(({option:N})=>N.path.startsWith("flydsl."))){(0,Dt.Rh)(c,b)}const{diagnostics:Z}=c;Z.push(...Xe(b.list()));if(!Z.some(D.bJ)){const N=C?.visible.map(
({id:cn})=>cn)??[];const at={[gt]:pe(it,b,i),[Rt]:ve(it,N)};Ze(c,b,n(at))}const an=Z.some(D.bJ)?[]:b.list();return{environment:{target:it,toolkits:B,cluster:V,exports:an,outdated:b.outdated()},diagnostics:Z}}
var qe=f(2915);var Tt=f(8850);var tn=f(1650);var ot=f(8655);;function en(t){const e=(0,ot.DW)();(0,ot.hV)(e,t);return e}async function nn(t,e={}){const n={};const s=a=>n.folder=(0,tn.z3)(()=>(e.isForShell?
ot.zd:en)(a));const{environment:r,diagnostics:o}=await Qe((0,v.g8)(t.cwd),{...t,...e},s);const{folder:i}=n;if(!r||typeof i!=="string"||o.some(D.bJ)){return{report:(0,Tt.EI)({diagnostics:o,notes:["Noth\
ing was exported."]}),found:r}}return{report:(0,Tt.EI)({diagnostics:o,listings:(0,qe.FJ)(r)}),found:r,ready:{environment:r,folder:i}}}function sn({exports:t,outdated:e}){const n=new Set([...e,...t.map(
({name:r})=>r)].map(r=>(0,S.Ew)(process,r)));const s=Object.entries(process.env).filter(([r])=>!n.has((0,S.Ew)(process,r)));return Object.fromEntries([...s,...t.map(({name:r,value:o})=>[r,o])])}}),8390:(function(Q,H,f){
f.d(H,{Ew:function(){return $},Mc:function(){return U},TP:function(){return h},hS:function(){return I},iC:function(){return M},q0:function(){return v}});var D=f(968);var S=f(6906);var y=f(9628);const h="\
CMAKE_RIG_DETECTED";const v="variables";function U(g,u){return(0,D.Am)((g??"").split(u)).filter(Boolean)}function $({platform:g},u){return g==="win32"?u.toUpperCase():u}function I(g){const u=new Map(Object.
entries(g.variables).map(([E,A])=>[$(g,E),A]));const{delimiter:p}=(0,S.wG)(g);for(const[E,A]of new URLSearchParams(u.get(h))){const R=$(g,E);if(R==="PATH"){u.set(R,U(u.get(R),p).filter(w=>w!==A).join(
p))}else if(u.get(R)===A)u.delete(R)}u.delete(h);return Object.fromEntries(u)}class M{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(u,p,E){this.machine=u;this.inherited=
p;this.preserved=new Set(E.map(A=>$(u,A)))}get(u){const p=$(this.machine,u);const E=this.preserved.has(p)||p==="PATH";return this.byName.get(p)?.value??(E?this.inherited[u]:void 0)??this.machine.variables[p]}isEdited(u){
return this.byName.get($(this.machine,u))?.source===v}set(u,p,E,A){const R=$(this.machine,u);if(this.preserved.has(R))return;this.byName.set(R,{name:u,value:p,source:E,shown:A});if(R!=="PATH")this.detected.
delete(u)}setDetected(u,p,E){if(!p||this.get(u)||this.preserved.has($(this.machine,u)))return;this.set(u,p,E,p);this.detected.set(u,p)}prepend(u,p,E){const{delimiter:A}=(0,S.wG)(this.machine);const R=U(
this.get(u),A);const w=this.byName.get(u);const T=`${p}${A}${w?.shown??"\u2026"}`;this.set(u,(0,D.Am)([p,...R]).join(A),w?`${E}; ${w.source}`:E,T)}putOnPath(u,p){const{machine:E}=this;if(!E.files.isFolder(
u)||(0,y.mY)(E,u))return;const A=(0,S.wG)(E);const R=(m,P)=>E.files.isProgram(A.join(m,(0,S.kX)(E,P)));const w=U(this.get("PATH"),A.delimiter);const T=w.find(m=>R(m,p))===u||R(u,"python3");if(w.includes(
u)&&T)return;this.prepend("PATH",u,`the toolkit's ${p}`);if(!w.includes(u)&&!this.preserved.has("PATH")){this.detected.append("PATH",u)}}list(){const u=new URLSearchParams(this.detected);for(const[A,R]of new URLSearchParams(
this.inherited[h])){if(A==="PATH"?!u.has(A,R):!this.byName.has($(this.machine,A))){u.append(A,R)}}const p=u.size>0||this.inherited[h]!==void 0;const E={name:h,value:u.toString(),source:"cmake-rig",shown:void 0};
return[...this.byName.values(),...p?[E]:[]]}outdated(){return Object.keys(this.inherited).filter(u=>u!==h&&this.get(u)===void 0)}}}),2915:(function(Q,H,f){f.d(H,{A2:function(){return I},FJ:function(){
return $},NE:function(){return U}});var D=f(8390);var S=f(5324);var y=f(968);var h=f(8376);function v({exports:M}){return M.filter(({name:g,source:u})=>g!==D.TP&&u!==D.q0)}function U(M){const{target:g,
toolkits:u,cluster:p}=M;const{vendor:E,gpus:A,source:R,driver:w}=g;const T=v(M).map(m=>[m.name,{value:m.shown,source:m.source}]);return{gpu:{vendor:E?.name??"none",count:A.length,archs:g.archs.join(";"),
driver:w,devices:A.map(({name:m,arch:P,uuid:L,memoryMiB:x})=>({name:m,arch:P,uuid:L,memoryMiB:x})),leftOut:g.leftOut.map(({name:m,uuid:P,obstacle:L})=>({name:m,uuid:P,reason:L})),source:R},...Object.fromEntries(
[...u].map(([{toolkitName:m},P])=>[m.toLowerCase(),P])),cluster:p,variables:Object.fromEntries(T)}}function $(M){const{target:g,toolkits:u,cluster:p}=M;const E=[...(0,y.Tr)(g.gpus.map(({name:T})=>T))].
map(([T,m])=>`${m} \xD7 ${T}`);const A=p.hosts.length>0?`, ${(0,S.hS)(p.hosts.length,"host")}: ${(0,S.KE)(p.hosts,4)}`:"";const R=M.exports.filter(({source:T})=>T===D.q0).length;const w=[["GPUs",E.join(
", ")||"none",g.source??""],...[...u].map(([{toolkitName:T},{version:m,root:P,source:L}])=>[T,`${m??"unknown version"} in ${P}`,L]),["Cluster",p.kind+A,""],...v(M).map(({name:T,shown:m,source:P})=>[T,
m??"(not shown)",P]),...R>0?[[(0,S.hS)(R,"more variable"),"(not shown)",D.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:w}]}function I({exports:M,outdated:g}){return[...g.map(
u=>`unset ${(0,h.ZL)(u)}
`),...M.map(({name:u,value:p})=>`export ${u}=${(0,h.ZL)(p)}
`)].join("")}}),8655:(function(Q,H,f){f.d(H,{DW:function(){return u},QD:function(){return w},W:function(){return T},hV:function(){return E},nM:function(){return R},v$:function(){return A},zd:function(){
return p}});var D=f(7598);var S=f.n(D);var y=f(3024);var h=f.n(y);var v=f(8161);var U=f.n(v);var $=f(6760);var I=f.n($);var M=f(1650);function g(){return[process.env.RUNNER_TEMP].find(m=>m&&h().existsSync(
m))??U().tmpdir()}function u(){return h().mkdtempSync(I().join(g(),"cmake-rig-"))}function p(m){const P=process.getuid?.();const L=(0,D.createHash)("sha256").update(JSON.stringify([P,m])).digest("hex");
const x=I().join(g(),`cmake-rig-${L.slice(0,16)}`);const j=u();E(j,m);(0,M.CD)(()=>{h().renameSync(j,x)});const J=h().lstatSync(x,{throwIfNoEntry:false});const q=J?.isDirectory()&&(P===void 0||J.uid===
P);if(!q||Object.entries(m).some(([F,tt])=>M.aq.read(I().join(x,F))!==tt)){return j}A(j);return x}function E(m,P,L=420){h().mkdirSync(m,{recursive:true});for(const[x,j]of Object.entries(P)){h().writeFileSync(
I().join(m,x),j,{mode:L})}}function A(m){h().rmSync(m,{recursive:true,force:true})}function R(m){(0,M.CD)(()=>{h().unlinkSync(m)})}function w(m,P){h().mkdirSync(m,{recursive:true});return h().mkdtempSync(
I().join(m,P))}function T(m,P){h().renameSync(m,P)}})};;
