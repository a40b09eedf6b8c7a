"use strict";exports.id=788;exports.ids=[788];exports.modules={7788:(function(q,K,_){_.d(K,{prepareEnvironment:function(){return Yn},j:function(){return zn}});var R=_(2869);var O=_(8390);var M=_(968);var p=_(3342);
var g=_(6906);var U=_(6092);var L=_(578);var A=_(5324);;const v=new p.HR(`it names more than the limit of ${L.b.hosts} hosts`);const h=1024;function u(e){const[,n,t=n]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(
e)??[];const s=Number(t)-Number(n)+1;return n&&s>0?{first:Number(n),count:s,width:n.length}:new p.HR(`${(0,A.TL)(e)} is not a number or a rising range`)}function f(e){if(e.replace(/\[[^\]]*\]/g,"0").length>
h){return new p.HR(`a name is longer than ${h} characters`)}return(0,p.bg)(e.match(/\[[^\]]*\]|[^[]+/g)??[],n=>n.startsWith("[")?(0,p.bg)(n.slice(1,-1).split(","),u):n)}function m(e){return typeof e===
"string"?1:e.reduce((n,{count:t})=>n+t,0)}function b(e){if(typeof e==="string")return[e];return e.flatMap(({first:n,count:t,width:s})=>Array.from({length:t},(r,o)=>String(n+o).padStart(s,"0")))}function D(e){
const n=e.findLastIndex(t=>typeof t!=="string");return e.map(b).reduce((t,s,r)=>r===n?t.flatMap(o=>s.map(i=>o+i)):s.flatMap(o=>t.map(i=>i+o)),[""])}function N(e){if(/[[\]]/.test(e.replace(/\[[^[\]]*\]/g,
""))){return new p.HR("its brackets are not in pairs, or are nested")}const n=(0,p.bg)(e.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],f);if(n instanceof p.HR)return n;const t=n.reduce((s,r)=>s+r.reduce((o,i)=>o*
m(i),1),0);return t>L.b.hosts?v:n.flatMap(D)};const C=(e,n)=>n.split(/\s+/).map(t=>e+t);const P=[...C("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...C("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_N\
AME JOB_NODELIST NNODES LOG_DIR"),"SLURMD_NODENAME"];const G=[...P,...C("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...C("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TAS\
K_MAX ARRAY_TASK_MIN ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function E(e,n){const t=Object.entries(e).flatMap(([o,i=""])=>(0,U.n0)(o)&&i.length>=6?i:[]);const s=o=>!/:\/\/[^/\s]*@/.test(o)&&!t.some(i=>o.includes(i));const r=n.
toSorted(M.n6).flatMap(o=>{const i=e[o];return i!==void 0&&s(i)?[[o,i]]:[]});return Object.fromEntries(r)}function S(e,n,t){const s=n.find(i=>e.variable(i))??"";const r=N(e.variable(s)??"");if(!(r instanceof
p.HR))return r;const o=r.about(`${s} is not a host list`);if(t)e.fail(o);else e.warn(o);return[]}function F(e,n,t){const{variables:s}=e.machine;const r=n["cluster-info"];const o=e.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":e.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=o==="slurm"?S(e,["SLURM_JOB_NODELIST","SLURM_NODELIST"],n.rendezvous):[];const a=l=>!t.includes(l);const c=E(s,(r==="basic"?
P:G).filter(a));const d=Object.keys(s).filter(l=>!(l in c)&&a(l));return{kind:o,hosts:i,variables:c,otherNames:r==="all"?d.sort(M.n6):void 0}}var H=_(4923);var $=_(351);;function V(e){return/^(?:[\d.]+|[^:]+)/.
exec(e)?.[0]??e}function X(e){const n=t=>V(t).padStart(20)+t;return(0,M.Am)(e).sort((t,s)=>n(t)<n(s)?-1:1)}function ne(e,n){const t=(0,$.ry)(e??"",/[; ]/).map(n);return t.length>0&&t.every(s=>s!==void 0)?
t:void 0}function Z(e,n,t,{name:s,archs:r,spell:o}){const i=X(r);const a=i.join(";");if(t.isRequested){if(a)n.set(s,a,"gpu-archs",a);return}n.setDetected(s,a,t.source);const c=e.variable(s)??"";const d=ne(
c,o)?.map(V);const l=i.filter(I=>d?.includes(V(o(I)??I))===false);if(l.length===0)return;e.warn(`The job's ${s}=${(0,A.TL)(c)} is kept, but lacks ${(0,A.KE)(l)} for the GPUs here.`,"Unset it, or give \
gpu-archs.")}var ee=_(682);var se=_(3515);;function j(e,n){const t=e.filter(({uuid:s})=>s?.toLowerCase().startsWith(n.toLowerCase()));return t.length===1?t[0]:void 0}function te(e,n){const t=[];for(const s of e.
split(",")){const r=n(s);if(r===void 0)break;t.push(r)}return t}function Ae(e){return/^(?:|-1|none|void|NoDevFiles)$/i.test(e.trim())};function re(e){return e.flatMap(({arch:n})=>n??[])};function Ye(e,n){
const t=new Set;return te(e,s=>{const r=s.trim();const o=/^\d+$/.test(r)?n[Number(r)]:/^GPU-./i.test(r)?j(n,r):void 0;if(!o||t.has(o))return void 0;t.add(o);return o})}function ze(e,n){const t=s=>s.startsWith(
"GPU-")?j(n,s):/^(?:0|[1-9]\d*)$/.test(s)?n[Number(s)]:void 0;return[...new Set(te(e,t))]};const Je=["/sys/class/kfd/kfd/topology/nodes","/sys/devices/virtual/kfd/kfd/topology/nodes"];const de="HSA_OV\
ERRIDE_GFX_VERSION";function oe({arch:e=""}){return/^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(e)}function be(e,n,t){return`gfx${e}${n.toString(16)}${t.toString(16)}`}function Re(e){const[n,t=0,s=0]=/^(\d+)\.(\d+)\.(\d+)$/.
exec(e??"")?.slice(1).map(Number)??[];return n===void 0?void 0:be(n,t,s)}function We({machine:{files:e}},n){const t=e.read(`${n}/properties`);const s=a=>new RegExp(`^${a} (\\d+)$`,"m").exec(t??"")?.[1]??
"0";const r=Number(s("gfx_target_version"));if(r===0||s("simd_count")==="0"){return{gpu:void 0,canOpen:t!==void 0}}const o=be(Math.floor(r/1e4),Math.floor(r/100)%100,r%100);const i=BigInt(s("unique_id"));
return{gpu:{name:`AMD ${o}`,arch:o,uuid:i===0n?void 0:`GPU-${i.toString(16).padStart(16,"0")}`},canOpen:e.canOpen("/dev/kfd")&&e.canOpen(`/dev/dri/renderD${s("drm_render_minor")}`)}}function Xe(e,n){const t=`\
The kernel lists ${(0,A.hS)(n.length,"AMD GPU")}, but this user can open none.`;const s="It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.";const r=e.machine.files.exists("/de\
v/kfd")&&!n.every(oe);if(r)e.driverFailed(`${t} ${s}`);else e.warn(t,s)}function Ze(e){const{files:n}=e.machine;const t=Je.find(i=>n.isFolder(i));if(!t)return void 0;const s=n.list(t).filter(i=>/^\d+$/.
test(i)).sort((i,a)=>Number(i)-Number(a)).map(i=>We(e,`${t}/${i}`));const r=s.flatMap(({gpu:i})=>i??[]);if(r.length===0)return void 0;const o=s.filter(({canOpen:i})=>i).flatMap(({gpu:i},a)=>{const c=e.
variable(`${de}_${a}`)??e.variable(de);return i?{...i,arch:Re(c)??i.arch}:[]});if(o.length===0)Xe(e,r);return o}function Qe(e,n){for(const[t,s=""]of Object.entries(e.machine.variables)){if(!t.startsWith(
de))continue;const r=Re(s);const o=n.find(i=>i.arch===r);if(!r){e.warn(`${t}=${(0,A.TL)(s)} is not three numbers such as 9.0.10, so ROCm will not start.`)}else if(o){e.warn(`${t}=${s} makes ROCm treat\
 ${o.name} as ${r}, so that is what is built for.`)}}};function qe(e){return e.split(/^Agent \d+/m).flatMap(n=>{const t=o=>new RegExp(`^ *${o}: +(\\S.*)$`,"m").exec(n)?.[1]?.trim();const s=/^gfx[\da-f]+$/.
exec(t("Name")??"")?.[0];const r=/^GPU-[\da-f]+$/.exec(t("Uuid")??"")?.[0];return s&&s!=="gfx000"?{name:t("Marketing Name")??`AMD ${s}`,arch:s,uuid:r}:[]})}async function et(e){const{machine:n}=e;const t=[
e.variable("ROCM_HOME"),e.variable("ROCM_PATH"),"/opt/rocm"];const s=(0,g.K7)(n,"rocminfo")??t.flatMap(o=>o?(0,g.wG)(n).join(o,"bin/rocminfo"):[]).find(o=>n.files.isProgram(o));if(!s)return[];const r=await n.
probe(s,[],{...n.variables,ROCR_VISIBLE_DEVICES:void 0});if(r.status===0&&/^Agent \d/m.test(r.stdout))return qe(r.stdout);e.driverFailed(e.describeFailure("rocminfo",r));return[]}function tt(e,n){const{
variables:t}=e.machine;const s=t.HIP_VISIBLE_DEVICES===void 0?"CUDA_VISIBLE_DEVICES":"HIP_VISIBLE_DEVICES";const[r,o]=[t.ROCR_VISIBLE_DEVICES,t[s]];const i=r===void 0?[...n]:Ye(r,n);const a=o===void 0?
i:ze(o,i);if(a.length===0){const[c,d=""]=i.length===0?["ROCR_VISIBLE_DEVICES",r]:[s,o];const l=`${c}=${(0,A.TL)(d)} hides all ${(0,A.hS)(n.length,"AMD GPU")}.`;const I=`${s} counts from 0 within what \
ROCR_VISIBLE_DEVICES leaves, so set only one of them.`;if(Ae(d))e.note(l);else e.warn(l,r!==void 0&&i.length>0?I:void 0)}return a}async function nt(e,n){const t=Ze(e);const s=t??await et(e);if(s.length===
0)return void 0;if(s.every(oe)&&!await n()){const c=`The processor's graphics (${re(s).join(", ")}) are not used, as ROCm was not found.`;e.warn(c,"Set gpu-vendor to amd to use them, or to none.");return void 0}
Qe(e,s);const r=tt(e,s.map((c,d)=>({...c,id:String(d)})));const o=!r.every(oe);const i="it is the processor's graphics, and there is a card beside it";const a=r.map(c=>o&&oe(c)?{...c,obstacle:i}:c);return{
visible:a,archs:re(a.filter(c=>!c.obstacle)),source:t?"KFD topology":"rocminfo"}}var k=_(9628);;const le=["_rocm_sdk_devel","_rocm_sdk_core"];const fe="pip";function Se({machine:e}){return["ROCM_HOME",
"ROCM_PATH",...e.platform==="win32"?["HIP_PATH"]:[]]}function Oe({machine:e},n){const t=s=>e.files.read((0,g.wG)(e).join(n,".info",s));return/^\d+(?:\.\d+)+/.exec(t("version-rocm")??t("version")??"")?.[0]}
function st({machine:e},n){const t=(0,g.wG)(e);const s=t.resolve(e.files.realPath(n),"..","..");if(!e.files.read(n)?.includes("rocm_sdk")){return{root:s.replace(/[/\\]hip$/,""),source:"hipcc on PATH"}}
const r=[...(0,k.ll)(e,t.join(s,"lib"),/^python\d/),t.join(s,"Lib")];const o=le.flatMap(i=>r.flatMap(a=>["site-packages","dist-packages"].map(c=>t.join(a,c,i)))).find(i=>e.files.isFolder(i));return o?
{root:o,source:fe}:void 0}function rt(e){const{machine:n}=e;const t=(0,g.wG)(n);const s=e.variable("PROGRAMFILES")??"C:\\Program Files";const r=n.platform==="win32"?(0,k.ll)(n,t.join(s,"AMD","ROCm"),/^\d/):
["/opt/rocm","/opt/rocm/core",...(0,k.ll)(n,"/opt/rocm",/^core-\d/),...(0,k.ll)(n,"/opt",/^rocm-\d/)];const o=a=>n.files.list(t.join(a,"bin")).some(c=>c.startsWith("hipcc"));const i=r.find(a=>Oe(e,a)??
o(a));return i?{root:i,source:"its usual folder"}:void 0}async function ot(e,n){const[t]=await n.foldersOf(...le);if(t)return{root:t,source:fe};const s=(0,g.K7)(e.machine,"hipcc");return s?st(e,s):rt(
e)}async function it(e,n){const{machine:t}=e;const s=(0,k.EA)(e,Se(e));(0,k.Bz)(e,s);const r=s[0]??await ot(e,n);if(!r)return void 0;const o=(0,g.wG)(t).join(r.root,t.platform==="win32"?"bin":"lib");return{
...r,version:Oe(e,r.root),libraries:t.files.isFolder(o)?o:void 0}}function at(e,n,{root:t,source:s}){const{machine:r}=e;for(const o of Se(e))n.setDetected(o,t,s);if(s!==fe||!(0,g.K7)(r,"hipcc")){n.putOnPath(
(0,g.wG)(r).join(t,"bin"),"hipcc")}}function ct(e,n){const t=(s,...r)=>s?r.map(o=>(0,g.wG)(e.machine).join(s,o)):[];return[...t(e.variable("ROCmVersion_DIR"),"llvm/lib","lib"),...[n?.root??e.variable(
"ROCM_PATH"),"/opt/rocm"].flatMap(s=>t(s,"llvm/lib","lib/llvm/lib"))]};const ut=/^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/;const Ie="PYTORCH_ROCM_ARCH";function De(e){return ut.
exec(e.toLowerCase())?.[0]}function dt(e,n){const t=/^(gfx\d+)-.*generic/.exec(e)?.[1];return t?n.slice(0,-2)===t:V(e)===n}const we={name:"amd",toolkitName:"ROCm",language:"HIP",deviceVariables:["ROCR\
_VISIBLE_DEVICES","HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"],masks:{mask:"ROCR_VISIBLE_DEVICES",innerMasks:["HIP_VISIBLE_DEVICES","CUDA_VISIBLE_DEVICES"]},findDevices:nt,rootVariables:["ROCM_HOME",
"ROCM_PATH"],pythonPackages:le,findToolkit:it,exportToolkit:at,openMpFolders:ct,spellArch:De,archVariable:Ie,exportArchs(e,n,t){Z(e,n,t,{name:Ie,archs:t.archs,spell:De});return Promise.resolve([...t.archs])},
runsOn:dt,switches:e=>["WITH_ROCM",...(0,se.Jb)(e).rocm],moreArchEntries:["GPU_TARGETS"]};;const lt=/^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/;const Pe=new Map([["a",{arch:90,
version:"12.0"}],["f",{arch:100,version:"12.9"}]]);const ft=[32,53,62,72,87,88,101,110];const ht=new Map([[101,110],[110,101]]);function ie(e){const[,n="",t="",s="",r=""]=lt.exec(e.toLowerCase())??[];
const o=Number(n+t);if(o<(Pe.get(s)?.arch??30))return void 0;return{number:o,variant:s,code:r==="+ptx"?"":r,hasPtx:r!==""&&r!=="-real"}}function Te({number:e,variant:n,code:t}){return`${e}${n}${t}`}function Ce(e){
const n=ie(e);return n&&Te(n)}function mt({number:e,variant:n,hasPtx:t}){return`${Math.floor(e/10)}.${e%10}${n==="a"?"a":""}${t?"+PTX":""}`}const pt=[[30,0,10],[35,0,11],[37,0,11],[50,0,12],[52,0,12],
[53,0,12],[60,8,12],[61,8,12],[62,8,12],[70,9,12],[72,9,12],[75,10,13],[80,11,13]];function gt(e){if(!(Number.parseFloat(e)<11.1))return void 0;const n=Number.parseInt(e,10);return pt.filter(([,t,s])=>t<=
n&&n<=s).map(([t])=>t)}function Me(e,n){const t=[n.number,ht.get(n.number)].find(s=>s&&e.includes(s));return t?{...n,number:t}:void 0}function $e(e,n){const t=Math.max(...e.filter(s=>s<n.number&&!ft.includes(
s)));return t>0?{number:t,variant:"",code:"",hasPtx:true}:void 0}function _t(e,n){const[t,s]=[ie(e),Number(n)];if(!t||Me([s],t))return true;if(t.number>s||t.variant==="a")return false;const r=t.variant===
"f"||t.code==="-real";return!r||Math.floor(t.number/10)===Math.floor(s/10)};const vt=new Map([["210","53"],["186","62"],["194","72"],["234","87"],["23x","87"],["264","110"]]);const Et=new Map([["36","\
87"],["38","110"]]);function At({machine:{files:e}}){const n=e.read("/etc/nv_tegra_release");const t=/nvidia,tegra(\w+)/.exec(e.read("/proc/device-tree/compatible")??"")?.[1];const s=n!==void 0||e.exists(
"/dev/nvhost-ctrl-gpu");if(!s)return[];const r=vt.get(t??"")??Et.get(/^# R(\d+)/.exec(n??"")?.[1]??"");const o=e.read("/proc/device-tree/model")?.replaceAll("\0","").trim()??"NVIDIA Jetson";return[{id:"\
0",name:o,arch:r,uuid:void 0,instances:[]}]};function ae(e){return!/^\s*(?:GPU|MIG)-/.test(e)}function bt(e,n,t){const s=ae(e);const r=te(e,o=>{if(!s)return ae(o)?void 0:t(o.trim());return n[Number.parseInt(
o,10)]});return new Set(r).size===r.length?r:[]};const Rt=["index","uuid","compute_cap","driver_version","memory.total","name"];const he="it needs a reset";const Le=[["pstate",/is lost|Unknown Error/i,
"the driver cannot reach it"],["pstate",/requires reset/i,he],["gpu_recovery_action",/reset|reboot/i,he],["reset_status.reset_required",/^Yes$/i,he],["fabric.state",/^In Progress$/i,"the fabric manage\
r has not finished setting it up"],["compute_mode",/^Prohibited$/i,"its compute mode is Prohibited"]];const St=["index",...new Set(Le.map(([e])=>e)),"mig.mode.current"];const Ne={badArgument:2,noDevices:6};
const Ot=/^Unable to determine the device handle for .*/gim;async function me(e,n,t){const s=await e.ask(n,`--query-gpu=${t.join(",")}`,"--format=csv,noheader,nounits");const r=/Field "(.+?)" is not a valid field/.
exec(s.stdout+s.stderr)?.[1]??"";if(s.status===Ne.badArgument&&t.includes(r)){return me(e,n,t.filter(i=>i!==r))}const o=s.stdout.split("\n").flatMap(i=>{const a=i.split(",").map(c=>c.trim());if(a.length<
t.length||!/^\d{1,4}$/.test(a[0]??""))return[];return new Map(t.map((c,d)=>[c,a.slice(d,c==="name"?void 0:d+1).join(", ")]))});return{rows:o,answer:s}}function It(e){return new Map(e.split(/^(?=\S)/m).
map(n=>[/^GPU (\d+):/.exec(n)?.[1]??"",[...n.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].map(([,t="",s=""])=>({profile:t,uuid:s}))]))}function Dt(e,n,t){const s=(c,d)=>d.exec(e.get(c)??n?.get(
c)??"")?.[0];const r=[...e.values()].some(c=>/GPU is lost/i.test(c));const o=s("memory.total",/^\d+/);const i={id:e.get("index")??"",name:e.get("name")??"",arch:s("compute_cap",/^\d{1,2}\.\d$/)?.replace(
".",""),obstacle:r?"the driver cannot reach it":Le.find(([c,d])=>s(c,d))?.[2],isExclusive:s("compute_mode",/^Exclusive/i)!==void 0};const a=t.length===0&&s("mig.mode.current",/^Enabled$/i);return{...i,
obstacle:i.obstacle??(a?"it is in MIG mode and has no instance":void 0),uuid:s("uuid",/^GPU-[\w-]+$/),memoryMiB:o?Number(o):void 0,driver:s("driver_version",/^\d+(?:\.\d+)+$/),instances:t.map(({profile:c,
uuid:d})=>({...i,name:`${i.name} MIG ${c}`,uuid:d,id:d,isSolitary:true}))}}function wt(e,n){const t=Math.max(e.length+n.length,...e.map(({id:r})=>Number(r)+1));const s=n.toReversed();return Array.from(
{length:t},(r,o)=>{const i=String(o);const a=()=>({id:i,name:"unknown card",arch:void 0,uuid:void 0,instances:[],obstacle:`the driver cannot reach it (${s.pop()?.trim()??"it is not listed"})`});return e.
find(c=>c.id===i)??a()})}async function Pt(e,n){const[{rows:t,answer:s},r,o]=await Promise.all([me(e,n,Rt),me(e,n,St),e.ask(n,"-L")]);const i=It(o.stdout);const a=t.map(l=>{const I=l.get("index")??"";
return Dt(l,r.rows.find(w=>w.get("index")===I),i.get(I)??[])});const c=`${s.stdout}
${s.stderr}`.match(Ot)??[];const d=c.length===0&&(s.status===Ne.noDevices||s.status===0&&/^(?:No devices.*)?$/.test(s.stdout.trim()));if(a.length===0){if(!d)e.driverFailed(e.describeFailure("nvidia-sm\
i",s));return[]}if(s.status!==0&&c.length===0){e.probeFailed("nvidia-smi",{...s,stdout:s.stdout.replace(/^\d+,.*\n?/gm,"")})}return c.length>0?wt(a,c):a};const Tt="/usr/lib/wsl/lib/nvidia-smi";function Ct(e,n){
if(n===void 0){return e.flatMap(o=>o.instances.length>0?o.instances:o)}const t=o=>o.instances[0]??o;const s=e.flatMap(o=>o.instances);const r=(0,M.x)(o=>{const i=/^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(o)?.[1];
const a=j(e,i??o);return j(s,o)??(a&&(i?{...t(a),uuid:o}:t(a)))});return bt(n,e.map(t),r)}function Mt(e,n,t){const s=`CUDA_VISIBLE_DEVICES=${(0,A.TL)(n)} hides all ${(0,A.hS)(t,"NVIDIA GPU")}.`;if(Ae(
n))e.note(s);else{e.warn(s,"CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.")}}async function $t(e){const{machine:n}=e;const t=(0,g.K7)(n,"nvidia-smi")??[Tt].find(l=>n.
files.isProgram(l));const s=t?await Pt(e,t):At(e);if(s.length===0)return void 0;const r={source:t?"nvidia-smi":"Jetson",driver:s.find(({driver:l})=>l)?.driver};const o=n.variables.CUDA_VISIBLE_DEVICES;
const i=Ct(s,o);if(o!==void 0&&i.length===0)Mt(e,o,s.length);const a=n.variables.CUDA_DEVICE_ORDER!=="PCI_BUS_ID"&&(0,M.Am)(s.map(({name:l,arch:I})=>`${l} ${I??""}`)).length>1;const c=(0,M.Am)(re(s));
if(o!==void 0&&ae(o)&&a&&i.length>0&&i.length<s.length){const l=o.split(",").map(y=>y.trim());const I=c.length>1;if(I){e.warn(`The GPUs differ, so CUDA_VISIBLE_DEVICES=${(0,A.TL)(o)} may mean any of t\
hem. All their architectures are built for.`,"Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.")}const w=i.map((y,Y)=>({...y,id:l[Y]??y.id,arch:I?void 0:y.arch}));return{...r,visible:w,archs:c}}
const d=a||!ae(o??"")||s.some(({obstacle:l,instances:I})=>l??I.length>0);return{...r,visible:i.map(l=>({...l,id:(d?l.uuid:void 0)??l.id})),archs:re(i)}};const Lt=new Map([[11,450],[12,525],[13,580]]);
function Nt({machine:e},n,{root:t,source:s,compiler:r}){for(const o of["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"]){n.setDetected(o,t,s)}n.setDetected("CUDACXX",r,s);if(r)n.putOnPath((0,g.wG)(e).dirname(
r),"nvcc")}function yt(e,n,t){if(!t?.archs)return n;const{archs:s,version:r,root:o}=t;const i=`CUDA ${r??o} cannot compile for architecture ${n.number}${n.variant}`;const a=Me(s,n);const c=Pe.get(n.variant)?.
version;if(a&&c&&r&&(0,k.Zy)(r,c)<0){e.warn(`${i}, so ${a.number} stands in for it.`,`That suffix needs CUDA ${c} or later.`);return{...a,variant:""}}if(a)return a;const d=$e(s,n);if(!d)e.warn(`${i}, \
so it is left out.`,"That GPU needs an older toolkit.");else{const l="The driver then compiles kernels at start-up. A newer toolkit avoids that.";e.warn(`${i}, so ${d.number} with PTX stands in for it\
.`,l)}return d}async function Ut({machine:e},n,{python:t,toolkit:s}){const r=await t.anyTorchFolder();const o=r&&e.files.read((0,g.wG)(e).join(r,"utils","cpp_extension.py"));const i=/supported_arches\s*=\s*\[([^\]]*)\]/.
exec(o??"")?.[1]?.match(/\d+\.\d\w?/g);const a=(i??[]).flatMap(l=>ie(l)??[]);const c=a.map(({number:l})=>l).filter(l=>s?.archs?.includes(l)??true);const d=n.flatMap(l=>{if(a.length===0||a.some(I=>I.number===
l.number&&I.variant===l.variant)){return l}return c.includes(l.number)?{...l,variant:""}:$e(c,l)??[]}).map(mt);return d.filter(l=>!d.includes(`${l}+PTX`))}function kt(e,{driver:n,toolkit:t}){const s=t?.
version??"";const r=Lt.get(Number.parseInt(s,10))??0;if(!n||Number.parseInt(n,10)>=r)return;e.warn(`CUDA ${s} needs driver ${r} or later, but the driver is ${n}.`,"Its programs run only with a forward\
-compatibility package.")}async function xt(e,n,t){const s=t.archs.flatMap(o=>ie(o)??[]).flatMap(o=>yt(e,o,t.toolkit)??[]);if(t.isRequested&&s.length===0){e.fail("gpu-archs: the toolkit can compile fo\
r none of them.")}const r={CUDAARCHS:s.map(Te),TORCH_CUDA_ARCH_LIST:await Ut(e,s,t)};for(const[o,i]of Object.entries(r)){Z(e,n,t,{name:o,archs:i,spell:Ce})}kt(e,t);return r.CUDAARCHS};const Gt="/usr/l\
ib/nvidia-cuda-toolkit";function ye({machine:e},n){const t=(0,g.wG)(e);const s=e.files.realPath(n);const r=t.dirname(s)===e.files.realPath(t.dirname(n));return r||t.basename(s)!==t.basename(n)?n:s}function ce(e,n){
const{machine:t}=e;const s=(0,g.wG)(t).join(n,"bin",(0,g.kX)(t,"nvcc"));return t.files.isProgram(s)?ye(e,s):void 0}async function Ue(e,n){const t=(0,g.wG)(e.machine);const s=ye(e,n);const{stdout:r,stderr:o}=await e.
ask(s,"-v","__cmake_rig__");const i=/^#\$ TOP=(.+?)\r?$/m.exec(`${r}
${o}`)?.[1];const a=i&&t.resolve(i).replace(/[/\\]targets[/\\][^/\\]+$/,"");const c=a&&!a.startsWith(Gt)&&ce(e,a);return c?a:t.resolve(s,"..","..")}async function Ht(e){const n=(0,k.EA)(e,["CUDA_HOME",
"CUDAToolkit_ROOT"]);const t=e.variable("CUDACXX");if(t){const s=(0,g.Kp)(e.machine,t)??(0,g.Kp)(e.machine,t.split(" -",1).join(""));if(!s){e.fail(`CUDACXX=${(0,A.TL)(t)} is not a program that exists.`,
"Correct it, or unset it.")}else if(/nvcc(?:\.exe)?$/i.test(s)){n.push({root:await Ue(e,s),source:"CUDACXX"})}}(0,k.Bz)(e,n);return[...n,...(0,k.EA)(e,["CUDA_PATH"])][0]}async function ke(e,n){const{machine:t}=e;
const s=(0,g.wG)(t);const r=(0,g.K7)(t,"nvcc");if(r)return{root:await Ue(e,r),source:"nvcc on PATH"};const o=e.variable("CONDA_PREFIX");const i=e.variable("PROGRAMFILES")??"C:\\Program Files";const a=t.
platform==="win32"?(0,k.ll)(t,s.join(i,"NVIDIA GPU Computing Toolkit","CUDA"),/^v\d/):["/usr/local/cuda",...(0,k.ll)(t,"/usr/local",/^cuda-\d/),"/opt/cuda"];return[...(o?[o,s.join(o,"Library")]:[]).map(
c=>({root:c,source:"CONDA_PREFIX"})),...(await n.foldersOf("nvidia")).flatMap(c=>(0,k.ll)(t,c,/^cu\d+$/)).map(c=>({root:c,source:"pip"})),...a.map(c=>({root:c,source:"its usual folder"}))].find(({root:c})=>ce(
e,c))}function jt({machine:e},n){const t=s=>e.files.read((0,g.wG)(e).join(n,s))??"";return/"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(t("version.json"))?.[1]??/CUDA Version ([\d.]+)/.exec(t(
"version.txt"))?.[1]}async function Bt(e,n){const[t,s]=await Promise.all([e.ask(n,"--version"),e.ask(n,"--list-gpu-arch")]);const r=/\bV(\d+\.\d+[\d.]*)/.exec(t.stdout)?.[1];if(!r)e.probeFailed(n,t);const o=s.
stdout.match(/(?<=^compute_)\d+/gm)?.map(Number);return{version:r,archs:o??gt(r??"")}}function Ft({machine:e},n){const{files:t}=e;const s=(0,g.wG)(e);const r=[n,...(0,k.ll)(e,s.join(n,"targets"),/-linux$/)];
const o=(a,c)=>a.flatMap(d=>c.map(l=>s.join(d,l)));const i=e.platform==="win32"?o([n],["bin/x64","bin"]):[...o([n],["lib64"]),...o(r.toReversed(),["lib"])];return{include:o(r,["include"]).find(a=>t.isFile(
s.join(a,"cuda_runtime.h"))),libraries:i.find(a=>t.list(a).some(c=>/^(?:libcudart\.so|cudart64_)/.test(c)))}}function Vt({machine:e},n){const[,t,s=""]=/^(.+)\/cuda(\/[\d.]+)?$/.exec(n)??[];return[`${t??
""}/math_libs${s}/lib64`].filter(r=>t&&e.files.isFolder(r))}async function Kt(e,n){let t=await Ht(e)??await ke(e,n);if(t&&!ce(e,t.root)&&(0,g.K7)(e.machine,"nvcc")){e.warn(`${t.source} names ${t.root}\
, which has no nvcc. The one on PATH is used for what the job leaves unset.`);t=await ke(e,n)}if(!t)return void 0;const s=ce(e,t.root);const r=s?await Bt(e,s):void 0;const o=r?.version??jt(e,t.root);return{
...t,compiler:s,version:o,archs:r?.archs,...Ft(e,t.root),moreLibraries:Vt(e,t.root)}};const Yt={name:"nvidia",toolkitName:"CUDA",language:"CUDA",deviceVariables:["CUDA_VISIBLE_DEVICES","CUDA_DEVICE_OR\
DER"],masks:{mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]},findDevices:$t,rootVariables:["CUDA_HOME","CUDA_PATH","CUDAToolkit_ROOT"],pythonPackages:["nvidia"],findToolkit:Kt,exportToolkit:Nt,openMpFolders:()=>[],
spellArch:Ce,archVariable:"CUDAARCHS",exportArchs:xt,runsOn:_t,switches:e=>["WITH_GPU",...(0,se.Jb)(e).cuda],moreArchEntries:[]};;const zt={nvidia:Yt,amd:we};const W=ee.M.map(e=>zt[e]);;const xe="cach\
e.cmake";const Ge="gpus.json";const He="CMAKE_RIG_VARIABLES";function Jt({vendor:e,builtArchs:n},t){const s=[e?.name??"none",...n.flatMap(r=>[V(r),r.replace(/-(?:real|virtual)$/,"")])];return new Map(
s.flatMap(r=>[...t["cmake-variables"].get(r)??[]]))}function Wt(e,n,t){const s=e.vendor?.switches(t)??[];return W.flatMap(r=>{const o=(0,$.ry)(n.get(r.archVariable)??"",/[; ]/).join(";");const i=o?[`C\
MAKE_${r.language}_ARCHITECTURES`,...r.moreArchEntries]:[];return[...r.switches(t).map(a=>[a,s.includes(a)?"ON":"OFF"]),...i.map(a=>[a,o])]})}function Xt(e,n,t){const s=Jt(e,t);const r=[...new Map([...Wt(
e,n,t),...s])].map(([o,i])=>{const a=/^(?:on|off|true|false)$/i.test(i)?"BOOL":"STRING";return`set(${o} ${(0,H.ce)(i)} CACHE ${a} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${He}})
  unset(\${rig_name} CACHE)
endforeach()
${r.join("")}set(${He} "${[...s.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
`}function Zt({gpus:e},n){const t=[{gpus:e.map(({id:s})=>({id:String(n.indexOf(s)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:t},void 0,2)}
`}var Qt=_(7975);;class pe{machine;diagnostics=[];driverFault;constructor(n){this.machine=n}variable(...n){return n.map(t=>this.machine.variables[(0,O.Ew)(this.machine,t)]).find(Boolean)}ask(n,...t){return this.
machine.probe(n,t,this.machine.variables)}fail(n,t){this.diagnostics.push((0,R.z3)("bad-environment",n,{hint:t}))}warn(n,t){this.diagnostics.push((0,R.$e)("doubtful-environment",n,{hint:t}))}note(n){this.
diagnostics.push((0,R.lm)("doubtful-environment",n))}describeFailure(n,{status:t,stdout:s,stderr:r}){const o=(0,Qt.stripVTControlCharacters)(`${r}
${s}`).trim().split("\n",2).join(" ");const i=t===void 0?r:`it ${t===0?"printed":`exited with ${t} and printed`} ${(0,A.TL)(o)}`;return`${n} gave no usable answer: ${i}.`}probeFailed(n,t){this.diagnostics.
push((0,R.$e)("probe-failed",this.describeFailure(n,t)))}driverFailed(n){this.driverFault=n}reportDriver(n,t){const s="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(t?(0,R.$e)("probe-failed",n):(0,R.z3)("probe-failed",n,{hint:s}))}};async function qt(e,n,t,s){const[r,o]=[new pe(e),new pe(e)];const i=n.findToolkit(o,s);const a=async()=>t.
vendors.length===1||await i!==void 0;const[c,d]=await Promise.all([n.findDevices(r,a),i]);return{vendor:n,devices:c,toolkit:d,ofDevices:r,ofToolkit:o}}async function en(e,n,t,s){const r=await Promise.
all(t.vendors.map(d=>qt(n,d,t,s)));const o=r.find(({devices:d,ofDevices:l})=>t.archs!==void 0||l.driverFault!==void 0||(d?.visible.length??0)>0);const i=o?r.slice(0,r.indexOf(o)+1):r;const a=o?[o]:r;e.
diagnostics.push(...i.flatMap(({ofDevices:d})=>d.diagnostics),...a.flatMap(({ofToolkit:d})=>d.diagnostics));const c=o?.ofDevices.driverFault;if(c!==void 0)e.reportDriver(c,t.archs!==void 0);return{vendor:o?.
vendor,devices:o?.devices,toolkits:new Map(a.flatMap(({vendor:d,toolkit:l})=>l?[[d,l]]:[]))}};const tn=128*1024-1;const ge="write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A val\
ue of several lines goes between A<<END and END";const nn="NODE_OPTIONS and names that start with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set";function je(e){if(!U.nN.test(e.name)){
return new p.HR(`it does not start with a variable name; ${ge}`)}if((0,U.Bs)(e.name))return new p.HR(nn);return e.value.includes("\0")?new p.HR("the value has a NUL character"):e}function sn(e){const n=/^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.
exec(e);if(!n)return new p.HR(`it is not an edit; ${ge}`);const[t,s="",r,o]=n;return je({name:s,operator:o,delimiter:r,value:e.slice(t.length)})}function rn(e){return/^[A-Za-z\d+/]+==?$/.test(e)&&/[a-z]/.
test(e)&&/[A-Z\d]/.test(e)&&(e.length%4===0||e.length>16)}function on(e){const n=e.split(/\r?\n/);const t=[];for(let s=0;s<n.length;s++){const[r,o]=[n[s]?.trim()??"",s+1];const[,i,a]=/^([^=<]*)<< *(\S+)$/.
exec(r)??[];if(i!==void 0){do s++;while(s<n.length&&n[s]?.trim()!==a);const c=n.slice(o,s).join("\n");const d=new p.HR("it starts a value of several lines, but no later line has just the word that fol\
lows <<");t.push({line:o,edit:s<n.length?je({name:i,operator:"",delimiter:void 0,value:c}):d})}else if(t.length>0&&rn(r)){t.push({line:o,edit:new p.HR(`it looks like the rest of the value above it; ${ge}`)})}else if(r)
t.push({line:o,edit:sn(r)})}return t}function an(e,n,t){const{operator:s,value:r,delimiter:o=t}=e;if(s==="")return r;if(s==="?")return n===void 0?r:void 0;const[i,a]=[(0,O.Mc)(n,o),(0,O.Mc)(r,o)];if(n===
void 0&&(s==="-"||a.length===0))return void 0;if(s==="^")return(0,M.Am)([...a,...i]).join(o);if(s==="+")return(0,M.Am)([...i,...a]).join(o);const c=new Set(a);return i.filter(d=>!c.has(d)).join(o)}var x=_(
4903);;const z=(e,n)=>(0,x.uK)($.zM,false,e,{variable:n});const Be={groups:{compile:{options:{opt_level:(0,x.uK)((0,$.nd)({min:0,max:3}),2,"How hard the compiler optimises."),compile_only:z("Compile k\
ernels but do not run them, which needs no GPU.","COMPILE_ONLY"),arch:(0,x.uK)($.Yj,"",'The GPU to compile for, such as gfx942. "auto" takes the one that is found.',{variable:"ARCH"}),backend:(0,x.uK)(
$.Yj,"rocm","The compiler backend."),llvm_dir:(0,x.uK)($.Yj,"","An LLVM to use in place of the bundled one.")}},debug:{options:{dump_asm:z("Write the assembly to a file."),dump_ir:z("Write the IR to a\
 file.","FLYDSL_DUMP_IR"),dump_dir:(0,x.uK)($.Yj,"~/.flydsl/debug","Where dumps go.",{variable:"FLYDSL_DUMP_DIR"}),ast_diff:z("Show how rewriting changes the syntax tree."),log_level:(0,x.uK)((0,$.Yq)(
["DEBUG","INFO","WARNING","ERROR"]),"WARNING","The least severe message to log."),log_to_file:(0,x.uK)($.Yj,"","A file to log to."),log_to_console:z("Log to the console."),print_origin_ir:z("Show the \
IR before the first pass."),print_after_all:z("Show the IR after every MLIR pass."),enable_debug_info:z("Put debug information into compiled code."),enable_verifier:(0,x.uK)($.zM,true,"Run the IR veri\
fier."),show_stacktrace:z("Show the full stack trace of an error."),max_loc_depth:(0,x.uK)((0,$.nd)({min:1}),5,"How many frames a source location keeps.")}},runtime:{options:{kind:(0,x.uK)($.Yj,"rocm",
"The device runtime. It has to match the backend."),cache_dir:(0,x.uK)($.Yj,"~/.flydsl/cache","Where compiled kernels are kept."),enable_cache:(0,x.uK)($.zM,true,"Keep compiled kernels."),run_only:z("\
Run cached kernels, and compile none.")}},autotune:{options:{config_dir:(0,x.uK)($.Yj,"","Where tuned configurations are kept.")}}}};const cn=/^(?:gfx[\da-f]+\S*)?$/;function un({type:e,variable:n},t){
if(n==="ARCH")return cn.test(t)?void 0:"takes it for the GPU architecture";const s=e.parse(t);if(e===$.zM){const o=/^(?:1|true|yes|on)$/i.test(t);return t===""||s===o?void 0:"reads it as false"}const r=s instanceof
p.HR||typeof s==="string"&&s!==t;return r?`rejects it (it takes ${e.label})`:void 0}function dn(e,n){if(e.toLowerCase()!=="auto")return e;const t=n.filter(r=>we.spellArch(r));const[s]=t;if(s&&t.length===
1)return s;return new p.HR(`auto needs exactly one AMD architecture, but there ${s?`are ${(0,A.KE)(t)}`:"is none"}`)}function ln(e,n){const[t,s]=["FLYDSL_COMPILE_BACKEND","FLYDSL_RUNTIME_KIND"].map(r=>n.
get(r)??"rocm");if(t?.toLowerCase()!==s?.toLowerCase()){e.fail("flydsl.runtime.kind (FLYDSL_RUNTIME_KIND) must be the same as flydsl.compile.backend (FLYDSL_COMPILE_BACKEND).","Set both.")}for(const r of(0,
x.Bq)({groups:{flydsl:Be}})){const o=e.machine.variables[r.variable];const i=o!==void 0&&o===n.get(r.variable)?un(r,o):void 0;if(i){e.warn(`The job has ${r.variable}=${(0,A.TL)(o??"")}, and FlyDSL ${i}\
.`,`Set the option ${r.path}.`)}}};const fn={toolkit:"no GPU toolkit with shared libraries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function hn({platform:e}){
return e==="win32"?"PATH":e==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function mn(e,n){const{machine:t}=e;return[...W.flatMap(s=>s.openMpFolders(e,n.get(s))),...(0,k.ll)(t,"/usr/lib",/^llvm-\d+$/).
map(s=>`${s}/lib`)].find(s=>t.files.isFile(`${s}/libomptarget.so`))}function pn(e,n,t,s,r){const o={toolkit:()=>[...s.values()].flatMap(({libraries:i,moreLibraries:a=[]})=>[...a,i]),openmp:()=>[mn(e,s)],
torch:()=>[r?.libraries]};for(const i of t.toReversed()){const a=o[i]().filter(c=>c!==void 0);if(a.length===0){e.warn(`library-path has ${i}, but ${fn[i]}.`)}for(const c of a.filter(d=>!(0,k.mY)(e.machine,
d))){n.prepend(hn(e.machine),c,`library-path: ${i}`)}}}function gn(e,n,t){const s=(0,O.Mc)(n.get("LD_LIBRARY_PATH"),":");for(const r of(0,O.Mc)(e.variable("LD_LIBRARY_PATH"),":").filter(o=>s.includes(
o))){const o=/\/cuda-(\d+\.\d+)\//.exec(`${r}/ ${e.machine.files.realPath(r)}/`)?.[1];if(/\/stubs\/?$/.test(r)){e.warn(`LD_LIBRARY_PATH has ${r}, whose stub libraries can be loaded in place of the dri\
ver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${r}`)}else if(o&&t?.cudaVersion&&(0,k.Zy)(o,t.cudaVersion)<0){e.warn(`LD_LIBRARY_PATH has ${r}, which is older than torch's CUDA ${t.cudaVersion}\
 and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH-=${r}`)}}};const _n=`import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`;function vn(e){return/(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(e)}function Fe(e,n){return e.match(new RegExp(`(?<=^cmake-rig ${n} ).+`,"gm"))??[]}class En{inspection;program;packages;answer=(0,
M.RZ)(async()=>{if(this.program===void 0)return"";const n=await this.ask(this.program);if(!/^cmake-rig done\r?$/m.test(n.stdout)){this.inspection.probeFailed(this.program,n)}return n.stdout});constructor(n,t,s){
this.inspection=n;this.program=t;this.packages=s}async foldersOf(...n){const t=await this.answer();return n.flatMap(s=>Fe(t,s))}async torch(){const{machine:n}=this.inspection;const t=(0,g.wG)(n);const s=(await this.
foldersOf("torch")).find(o=>n.files.isFolder(t.join(o,"lib")));if(!s)return void 0;const r=n.files.read(t.join(s,"version.py"))??"";return{libraries:t.join(s,"lib"),cudaVersion:/^cuda\b.*= *['"]([\d.]+)/m.
exec(r)?.[1]}}async anyTorchFolder(){const{machine:n}=this.inspection;const t=this.program===void 0?(0,g.K7)(n,"python3")??(0,g.K7)(n,"python"):void 0;return Fe(t?(await this.ask(t)).stdout:await this.
answer(),"torch")[0]}ask(n){const{machine:t}=this.inspection;const s=(0,g.wG)(t);const r=this.inspection.variable("PYTHONPATH")?.split(s.delimiter).filter(i=>s.isAbsolute(i));const o={...t.variables,PYTHONPATH:r?.
join(s.delimiter),PYTHONIOENCODING:"utf-8"};return t.probe(n,["-c",_n,"torch",...this.packages],o)}};const An=15e3;const bn=29500;const Rn=65535;const Sn=4294967280;function On(e,{hosts:n}){const t=(...i)=>e.
variable(...i);const s=t("SLURM_STEP_ID","SLURM_STEPID");const r=s?Number(s)<Sn:t("SLURM_STEP_NODELIST")!==void 0;const o={RANK:t("SLURM_PROCID"),LOCAL_RANK:t("SLURM_LOCALID"),NODE_RANK:t("SLURM_NODEI\
D")};return{address:S(e,["SLURM_STEP_NODELIST"],true)[0]??n[0],id:t("SLURM_JOB_ID","SLURM_JOBID"),size:t("SLURM_NTASKS","SLURM_NPROCS"),ranks:r?o:{}}}function In(e){const n=Number(e.variable("NGC_ARRA\
Y_SIZE"))*Number(e.variable("NGC_GPUS_PER_NODE"));return{address:e.variable("NGC_MASTER_ADDR"),id:e.variable("NGC_JOB_ID"),size:n>0?String(n):void 0,ranks:{NODE_RANK:e.variable("NGC_ARRAY_INDEX")}}}const Dn=()=>({
address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function wn({id:e},{first:n,last:t}){const s=e?.replace(/\D/g,"").slice(-4);const r=s?An+Number(s):bn;if(r<n||r>t)return r;const o=t+1+(r-n);return o<=
Rn?o:Math.max(1,n-1-r%1e3)}function Pn(e,n,t,{isForOneProcess:s,pool:r,gpus:o}){const i={slurm:On,ngc:In,local:Dn}[t.kind](e,t);const a=s?i.ranks:{};const c={MASTER_ADDR:i.address,MASTER_PORT:String(wn(
i,r)),WORLD_SIZE:i.size,...a};for(const[d,l]of Object.entries(c)){n.setDetected(d,l,`rendezvous: ${t.kind}`)}if(!n.get("MASTER_ADDR")){e.warn(`rendezvous: this ${t.kind} job does not name its first ho\
st, so MASTER_ADDR is not set.`)}if(o>0&&Number(a.LOCAL_RANK)>=o){e.warn(`rendezvous: LOCAL_RANK is ${a.LOCAL_RANK??""}, but the highest GPU number that this task sees is ${o-1}.`,"If the program take\
s LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.")}};const Tn=/^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i;
function Cn({config:e,configFile:n}){const t=[{flydsl:Be},e["option-groups"]].flatMap(o=>(0,x.Bq)({groups:o}));const s=new Set;const r=t.flatMap(({path:o,variable:i})=>{const a=[o,i].find(l=>s.has(l));
s.add(o).add(i);const c=(0,U.Bs)(i)||Tn.test(i);const d=a?`${a} is declared twice`:c?`${i} controls other programs, so it cannot be an option`:"";return d?(0,R.z3)("bad-config",`option-groups: ${o}: ${d}\
.`,{file:n}):[]});return{options:t,problems:r}}function Mn(e,n){const t=(a,c="options",d)=>(0,R.z3)("bad-usage",a.about(c),{hint:d});const s=e.indexOf("=");if(s<0)return t(new p.HR(`${(0,A.TL)(e)} is \
not name=value`));const r=e.slice(0,s).trim();const o=n.find(({path:a,variable:c})=>r===a||r===c);if(!o){const a=(0,A.kp)(r,n.flatMap(({path:c,variable:d})=>[c,d]));return t(new p.HR(`there is no opti\
on ${(0,A.TL)(r)}`,a),"options","`cmake-rig options` lists them.")}const i=o.type.parse(e.slice(s+1).trim());return i instanceof p.HR?t(i,`options: ${o.path}`):{option:o,value:o.type.format(i)}}function $n(e,n){
const t=e.map(s=>Mn(s,n));return{settings:t.filter(s=>"option"in s),problems:t.filter(s=>"severity"in s)}};function Ln(e){const n=e.map(s=>W.find(r=>r.spellArch(s)));const[t]=n;if(!t||n.includes(void 0)){
const s=(0,A.TL)(e[n.indexOf(void 0)]??"");return new p.HR(`${s} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)}return n.every(s=>s===t)?t:new p.HR("it mixes the architectures of tw\
o vendors")}function Nn(e,n){const{settings:t,command:[s=""]=[]}=n;const r=Cn(n);const o=$n(t.options,r.options);const i=[...r.problems,...o.problems];const a=(T,J)=>{if(!(J instanceof p.HR))return J;
i.push((0,R.z3)("bad-usage",J.about(T)));return void 0};const c=on(t.variables).flatMap(({line:T,edit:J})=>a(`variables, line ${T}`,J)??[]);const d=t["gpu-archs"].map(T=>T.toLowerCase());const l=d.length>
0?a("gpu-archs",Ln(d)):void 0;const I=t["gpu-vendor"];if(l&&I!=="auto"&&I!==l.name){a("gpu-archs",new p.HR(`they are ${l.name}'s, but gpu-vendor is ${I}`))}const w=vn(s)?(0,g.Kp)(e,s):void 0;const y=t.
python;const Y=y&&a("python",(0,g.Kp)(e,y)??new p.HR(`there is no program ${(0,A.TL)(y)}`));if(!y&&!w&&t["library-path"].includes("torch")){a("library-path",new p.HR("torch needs the python input, to \
know whose torch is meant"))}if(i.length>0)return i;const Q=w??Y;return{...n,vendors:l?[l]:W.filter(({name:T})=>I==="auto"||I===T),archs:l&&d,python:Q,runsPython:!!w,options:o.settings,edits:c}};function yn({
vendor:e,devices:n,toolkits:t},s,r){return{archs:X(s.archs??n?.archs??[]),isRequested:s.archs!==void 0,source:n?.source??"gpu-archs",driver:n?.driver,toolkit:e&&t.get(e),python:r}}function Un(e,n,{buildCache:t},s){
const r=t?.get(`CMAKE_${e.language}_ARCHITECTURES`)??n.get(e.archVariable);return ne(r,o=>e.spellArch(o))??[...s]}function kn(e,{vendor:n,devices:t},s,r,{settings:o}){const i=(t?.visible??[]).map(w=>{
const{arch:y,obstacle:Y}=w;if(Y||!y||r.some(T=>n?.runsOn(T,y)))return w;const Q=r.length>0?`, but for ${r.join(", ")}`:"";return{...w,obstacle:`the build is not for its architecture, ${y}${Q}`}});const[
a,c]=[i.filter(({obstacle:w})=>!w),i.filter(({obstacle:w})=>w)];for(const{id:w,name:y,obstacle:Y=""}of c){e.warn(`GPU ${w} (${y}) is left out: ${Y}.`)}if(s.archs.length===0&&a.length>0){e.warn("The dr\
iver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{"min-gpus":d,"gpu-vendor":l}=o;if(a.length<d){const w=l==="auto"?"":` (gpu-vendor is ${l})`;e.diagnostics.push((0,R.z3)("too-\
few-gpus",`min-gpus is ${d}, but this job can use ${(0,A.hS)(a.length,"GPU")}${w}.`))}const I=X(s.archs.map(w=>n?.spellArch(w)??w));return{vendor:n,gpus:a,leftOut:c,archs:I,builtArchs:r,source:n&&s.source,
driver:s.driver}};function Ve(e,n,t){for(const s of t){const r=an(s,e.get(s.name),(0,g.wG)(n).delimiter);if(r!==void 0)e.set(s.name,r,O.q0,void 0)}}function xn(e,{edits:n,settings:t}){const s=new O.iC(
e,e.variables,t.preserve);Ve(s,e,n);const r=W.flatMap(({deviceVariables:i})=>i).map(i=>[i,s.get(i)]);const o=n.filter(({name:i,operator:a})=>a===""&&W.some(({rootVariables:c})=>c.includes(i))).map(({name:i})=>[
(0,O.Ew)(e,i),[s.get(i)].find(a=>a&&e.files.isFolder(a))]);return{...e,variables:{...e.variables,...Object.fromEntries([...r,...o])}}}function Gn(e,n,{options:t},s){for(const{option:r,value:o}of t){const i=r.
path==="flydsl.compile.arch"?dn(o,s):o;const a=`options: ${r.path}`;if(i instanceof p.HR){e.fail(i.about(a),"Name it, or give gpu-archs.")}else{n.set(r.variable,i,a,(0,U.n0)(r.variable)?void 0:i)}}}function Hn(e){
return e.filter(({name:n,value:t})=>Buffer.byteLength(`${n}=${t}`)>tn).map(({name:n,source:t})=>{const s=t===O.q0?"variables: a value":n;return(0,R.z3)("bad-usage",`${s} would be larger than 128 KiB, \
and no later program could start.`)})}function jn({machine:e,diagnostics:n},t,s){if(s instanceof p.HR){n.push((0,R.z3)("write-failed",s.about("The temporary folder cannot be written")));return}for(const[
r,o]of Object.entries({CMAKE_RIG_CACHE:xe,CMAKE_RIG_GPUS:Ge})){const i=(0,g.wG)(e).join(s,o);if(!t.isEdited(r))t.set(r,i,"cmake-rig",i)}}async function Bn(e,n,t){const s={...e,variables:(0,O.hS)(e)};const r=Nn(
s,n);if(Array.isArray(r))return{environment:void 0,diagnostics:r};const{settings:o,config:i,edits:a}=r;const c=new pe(s);const d=new En(c,r.python,W.flatMap(({pythonPackages:B})=>B));const[l,I]=await Promise.
all([en(c,xn(s,r),r,d),d.torch()]);const{vendor:w,devices:y,toolkits:Y}=l;const Q=F(c,o,a.map(({name:B})=>B));const T=new O.iC(s,e.variables,o.preserve);for(const[B,Ee]of Y)B.exportToolkit(c,T,Ee);const J=yn(
l,r,d);const Jn=await w?.exportArchs(c,T,J)??[];const Wn=(0,M.Am)([...r.runsPython&&I?["torch"]:[],...o["library-path"]]);pn(c,T,Wn,Y,I);if(o.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(B=>T.outdated().
includes(B))){const B=r.command!==void 0;Pn(c,T,Q,{isForOneProcess:B,pool:i.ports,gpus:y?.visible.length??0})}Gn(c,T,r,J.archs);Ve(T,s,a);const ve=kn(c,l,J,w?Un(w,T,r,Jn):[],r);gn(c,T,I);if(r.options.
some(({option:B})=>B.path.startsWith("flydsl."))){ln(c,T)}const{diagnostics:ue}=c;ue.push(...Hn(T.list()));if(!ue.some(R.bJ)){const B=y?.visible.map(({id:Zn})=>Zn)??[];const Ee={[xe]:Xt(ve,T,i),[Ge]:Zt(
ve,B)};jn(c,T,t(Ee))}const Xn=ue.some(R.bJ)?[]:T.list();return{environment:{target:ve,toolkits:Y,cluster:Q,exports:Xn,outdated:T.outdated()},diagnostics:ue}}var Fn=_(2915);var Ke=_(8850);var Vn=_(1650);
var _e=_(8655);;function Kn(e){const n=(0,_e.DW)();(0,_e.hV)(n,e);return n}async function Yn(e,n={}){const t={};const s=a=>t.folder=(0,Vn.z3)(()=>(n.isForShell?_e.zd:Kn)(a));const{environment:r,diagnostics:o}=await Bn(
(0,g.g8)(e.cwd),{...e,...n},s);const{folder:i}=t;if(!r||typeof i!=="string"||o.some(R.bJ)){return{report:(0,Ke.EI)({diagnostics:o,notes:["Nothing was exported."]}),found:r}}return{report:(0,Ke.EI)({diagnostics:o,
listings:(0,Fn.FJ)(r)}),found:r,ready:{environment:r,folder:i}}}function zn({exports:e,outdated:n}){const t=new Set([...n,...e.map(({name:r})=>r)].map(r=>(0,O.Ew)(process,r)));const s=Object.entries(process.
env).filter(([r])=>!t.has((0,O.Ew)(process,r)));return Object.fromEntries([...s,...e.map(({name:r,value:o})=>[r,o])])}}),8390:(function(q,K,_){_.d(K,{Ew:function(){return L},Mc:function(){return U},TP:function(){
return p},hS:function(){return A},iC:function(){return v},q0:function(){return g}});var R=_(968);var O=_(6906);var M=_(9628);const p="CMAKE_RIG_DETECTED";const g="variables";function U(h,u){return(0,R.
Am)((h??"").split(u)).filter(Boolean)}function L({platform:h},u){return h==="win32"?u.toUpperCase():u}function A(h){const u=new Map(Object.entries(h.variables).map(([m,b])=>[L(h,m),b]));const{delimiter:f}=(0,
O.wG)(h);for(const[m,b]of new URLSearchParams(u.get(p))){const D=L(h,m);if(D==="PATH"){u.set(D,U(u.get(D),f).filter(N=>N!==b).join(f))}else if(u.get(D)===b)u.delete(D)}u.delete(p);return Object.fromEntries(
u)}class v{machine;inherited;byName=new Map;detected=new URLSearchParams;preserved;constructor(u,f,m){this.machine=u;this.inherited=f;this.preserved=new Set(m.map(b=>L(u,b)))}get(u){const f=L(this.machine,
u);const m=this.preserved.has(f)||f==="PATH";return this.byName.get(f)?.value??(m?this.inherited[u]:void 0)??this.machine.variables[f]}isEdited(u){return this.byName.get(L(this.machine,u))?.source===g}set(u,f,m,b){
const D=L(this.machine,u);if(this.preserved.has(D))return;this.byName.set(D,{name:u,value:f,source:m,shown:b});if(D!=="PATH")this.detected.delete(u)}setDetected(u,f,m){if(!f||this.get(u)||this.preserved.
has(L(this.machine,u)))return;this.set(u,f,m,f);this.detected.set(u,f)}prepend(u,f,m){const{delimiter:b}=(0,O.wG)(this.machine);const D=U(this.get(u),b);const N=this.byName.get(u);const C=`${f}${b}${N?.
shown??"\u2026"}`;this.set(u,(0,R.Am)([f,...D]).join(b),N?`${m}; ${N.source}`:m,C)}putOnPath(u,f){const{machine:m}=this;if(!m.files.isFolder(u)||(0,M.mY)(m,u))return;const b=(0,O.wG)(m);const D=(P,G)=>m.
files.isProgram(b.join(P,(0,O.kX)(m,G)));const N=U(this.get("PATH"),b.delimiter);const C=N.find(P=>D(P,f))===u||D(u,"python3");if(N.includes(u)&&C)return;this.prepend("PATH",u,`the toolkit's ${f}`);if(!N.
includes(u)&&!this.preserved.has("PATH")){this.detected.append("PATH",u)}}list(){const u=new URLSearchParams(this.detected);for(const[b,D]of new URLSearchParams(this.inherited[p])){if(b==="PATH"?!u.has(
b,D):!this.byName.has(L(this.machine,b))){u.append(b,D)}}const f=u.size>0||this.inherited[p]!==void 0;const m={name:p,value:u.toString(),source:"cmake-rig",shown:void 0};return[...this.byName.values(),
...f?[m]:[]]}outdated(){return Object.keys(this.inherited).filter(u=>u!==p&&this.get(u)===void 0)}}}),9628:(function(q,K,_){_.d(K,{Bz:function(){return A},EA:function(){return L},Zy:function(){return g},
ll:function(){return U},mY:function(){return p}});var R=_(5324);var O=_(6906);const M=/^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/;function p({files:v},h){return M.test(h)||
M.test(v.realPath(h))}function g(v,h){const[u=[],f=[]]=[v,h].map(b=>(b.match(/\d+/g)??[]).map(Number));const m=u.findIndex((b,D)=>b!==f[D]);return m<0?u.length-f.length:(u[m]??0)-(f[m]??-1)}function U(v,h,u){
return v.files.list(h).filter(f=>u.test(f)).sort((f,m)=>g(m,f)).map(f=>(0,O.wG)(v).join(h,f))}function L(v,h){const u=(0,O.wG)(v.machine);return h.flatMap(f=>{const m=v.variable(f);if(m===void 0)return[];
if(u.isAbsolute(m)&&v.machine.files.isFolder(m)){return{root:u.resolve(m),source:f}}const b=m.includes(u.delimiter)?"It names one folder, and is not a list.":"Correct it, or unset it.";v.fail(`${f}=${(0,
R.TL)(m)} is not the full path of a folder that exists.`,b);return[]})}function A(v,[h,...u]){const{files:f}=v.machine;const m=h&&u.find(({root:b})=>f.realPath(b)!==f.realPath(h.root));if(!m)return;v.
warn(`${h.source} and ${m.source} name different toolkits, ${h.root} and ${m.root}. The first is used for what the job leaves unset.`,"Set only one of them.")}}),2915:(function(q,K,_){_.d(K,{FJ:function(){
return L},NE:function(){return U}});var R=_(8390);var O=_(5324);var M=_(968);var p=_(8376);function g({exports:v}){return v.filter(({name:h,source:u})=>h!==R.TP&&u!==R.q0)}function U(v){const{target:h,
toolkits:u,cluster:f}=v;const{vendor:m,gpus:b,source:D,driver:N}=h;const C=g(v).map(P=>[P.name,{value:P.shown,source:P.source}]);return{gpu:{vendor:m?.name??"none",count:b.length,archs:h.archs.join(";"),
driver:N,devices:b.map(({name:P,arch:G,uuid:E,memoryMiB:S})=>({name:P,arch:G,uuid:E,memoryMiB:S})),leftOut:h.leftOut.map(({name:P,uuid:G,obstacle:E})=>({name:P,uuid:G,reason:E})),source:D},...Object.fromEntries(
[...u].map(([{toolkitName:P},G])=>[P.toLowerCase(),G])),cluster:f,variables:Object.fromEntries(C)}}function L(v){const{target:h,toolkits:u,cluster:f}=v;const m=[...(0,M.Tr)(h.gpus.map(({name:C})=>C))].
map(([C,P])=>`${P} \xD7 ${C}`);const b=f.hosts.length>0?`, ${(0,O.hS)(f.hosts.length,"host")}: ${(0,O.KE)(f.hosts,4)}`:"";const D=v.exports.filter(({source:C})=>C===R.q0).length;const N=[["GPUs",m.join(
", ")||"none",h.source??""],...[...u].map(([{toolkitName:C},{version:P,root:G,source:E}])=>[C,`${P??"unknown version"} in ${G}`,E]),["Cluster",f.kind+b,""],...g(v).map(({name:C,shown:P,source:G})=>[C,
P??"(not shown)",G]),...D>0?[[(0,O.hS)(D,"more variable"),"(not shown)",R.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:N}]}function A({exports:v,outdated:h}){return[...h.map(
u=>`unset ${shellQuote(u)}
`),...v.map(({name:u,value:f})=>`export ${u}=${shellQuote(f)}
`)].join("")}}),3059:(function(q,K,_){_.d(K,{M:function(){return p},n:function(){return L}});var R=_(1421);var O=_.n(R);var M=_(1650);function p(A){return{status:void 0,stdout:"",stderr:A}}function g({
code:A,message:v}){const h=A??v;return{...p(`it cannot be started (${h})`),startError:h}}function U(A){return new Promise(v=>{A.on("error",h=>{v(g(h))});A.on("close",(h,u)=>{if(u)v({...p(`it died of ${u}`),
signal:u});else v({status:h??1,stdout:"",stderr:""})})})}function L(A,v,h){try{const u=(0,R.spawn)(A,v,h);return{child:u,finished:U(u)}}catch(u){if(!(0,M.Or)(u))throw u;return{finished:Promise.resolve(
g(u))}}}}),6906:(function(q,K,_){_.d(K,{Kp:function(){return G},wG:function(){return N},kX:function(){return C},g8:function(){return D},K7:function(){return P}});var R=_(6760);var O=_.n(R);var M=_(1650);
var p=_(3059);;const g=20;const U=4e6;const L=process.platform!=="win32";function A(E){const{pid:S}=E;if(S!==void 0)(0,M.CD)(()=>process.kill(L?-S:S,"SIGKILL"));E.stdout?.destroy();E.stderr?.destroy();
E.unref()}const v=new Set;const h=["SIGINT","SIGTERM","SIGHUP"];function u(E){for(const S of v){A(S);m(S)}process.kill(process.pid,E)}function f(E){if(v.size===0)for(const S of h)process.on(S,u);v.add(
E)}function m(E){v.delete(E);if(v.size===0)for(const S of h)process.off(S,u)}function b(E,S,{cwd:F,variables:H,seconds:$=g}){const{child:V,finished:X}=(0,p.n)(E,S,{cwd:F,env:H,stdio:["ignore","pipe","\
pipe"],detached:L});if(!V)return X;f(V);return new Promise(ne=>{const Z={stdout:"",stderr:""};const ee=j=>{clearTimeout(se);if(v.has(V))A(V);m(V);ne(j)};const se=setTimeout(ee,$*1e3,(0,p.M)(`it did no\
t answer within ${$} seconds`));for(const j of["stdout","stderr"]){V[j]?.setEncoding("utf8").on("data",te=>{Z[j]+=te;if(Z[j].length>U)ee((0,p.M)("it does not stop printing"))})}void X.then(j=>{ee(j.status===
void 0?j:{...j,...Z})})})};function D(E){return{platform:process.platform,cwd:E,variables:process.env,files:M.aq,probe:(S,F,H)=>b(S,F,{cwd:E,variables:H})}}function N({platform:E}){return E==="win32"?
O().win32:O().posix}function C({platform:E},S){return E==="win32"&&!/\.exe$/i.test(S)?`${S}.exe`:S}function P(E,S){const F=N(E);return(E.variables.PATH??E.variables.Path??"").split(F.delimiter).filter(
H=>F.isAbsolute(H)).map(H=>F.join(H,C(E,S))).find(H=>E.files.isProgram(H))}function G(E,S){const F=N(E);if(F.basename(S)===S)return P(E,S);const H=F.resolve(E.cwd,S);return[H,C(E,H)].find($=>E.files.isProgram(
$))}})};;
