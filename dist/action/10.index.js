"use strict";exports.id=10;exports.ids=[10];exports.modules={6010:(function(st,H,l){l.d(H,{prepareEnvironment:function(){return Jt},j:function(){return Ft}});var R=l(2869);var p=l(8390);var M=l(968);var A=l(3342);
var N=l(6906);var y=l(6092);var B=l(578);var G=l(5324);;const g=new A.HR(`it names more than the limit of ${B.b.hosts} hosts`);const S=1024;function O(t){const[,e,s=e]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(
t)??[];const o=Number(s)-Number(e)+1;return e&&o>0?{first:Number(e),count:o,width:e.length}:new A.HR(`${(0,G.TL)(t)} is not a number or a rising range`)}function b(t){if(t.replace(/\[[^\]]*\]/g,"0").length>
S){return new A.HR(`a name is longer than ${S} characters`)}return(0,A.bg)(t.match(/\[[^\]]*\]|[^[]+/g)??[],e=>e.startsWith("[")?(0,A.bg)(e.slice(1,-1).split(","),O):e)}function $(t){return typeof t===
"string"?1:t.reduce((e,{count:s})=>e+s,0)}function I(t){if(typeof t==="string")return[t];return t.flatMap(({first:e,count:s,width:o})=>Array.from({length:s},(n,r)=>String(e+r).padStart(o,"0")))}function L(t){
const e=t.findLastIndex(s=>typeof s!=="string");return t.map(I).reduce((s,o,n)=>n===e?s.flatMap(r=>o.map(i=>r+i)):o.flatMap(r=>s.map(i=>i+r)),[""])}function C(t){if(/[[\]]/.test(t.replace(/\[[^[\]]*\]/g,
""))){return new A.HR("its brackets are not in pairs, or are nested")}const e=(0,A.bg)(t.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],b);if(e instanceof A.HR)return e;const s=e.reduce((o,n)=>o+n.reduce((r,i)=>r*
$(i),1),0);return s>B.b.hosts?g:e.flatMap(L)};const E=(t,e)=>e.split(/\s+/).map(s=>t+s);const d=[...E("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...E("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_N\
AME JOB_NODELIST NNODES LOG_DIR"),"SLURMD_NODENAME"];const T=[...d,...E("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...E("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TAS\
K_MAX ARRAY_TASK_MIN ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function D(t,e){const s=Object.entries(t).flatMap(([r,i=""])=>(0,y.n0)(r)&&i.length>=6?i:[]);const o=r=>!/:\/\/[^/\s]*@/.test(r)&&!s.some(i=>r.includes(i));const n=e.
toSorted(M.n6).flatMap(r=>{const i=t[r];return i!==void 0&&o(i)?[[r,i]]:[]});return Object.fromEntries(n)}function K(t,e,s){const o=e.find(i=>t.variable(i))??"";const n=C(t.variable(o)??"");if(!(n instanceof
A.HR))return n;const r=n.about(`${o} is not a host list`);if(s)t.fail(r);else t.warn(r);return[]}function ot(t,e,s){const{variables:o}=t.machine;const n=e["cluster-info"];const r=t.variable("SLURM_JOB\
_ID","SLURM_JOBID")?"slurm":t.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=r==="slurm"?K(t,["SLURM_JOB_NODELIST","SLURM_NODELIST"],e.rendezvous):[];const a=f=>!s.includes(f);const c=D(o,(n==="basi\
c"?d:T).filter(a));const u=Object.keys(o).filter(f=>!(f in c)&&a(f));return{kind:r,hosts:i,variables:c,otherNames:n==="all"?u.sort(M.n6):void 0}}var rt=l(4923);var it=l(351);var j=l(2317);var U=l(6495);
;const Z="cache.cmake";const Q="gpus.json";const X="CMAKE_RIG_VARIABLES";function at({vendor:t,builtArchs:e},s){const o=[t?.name??"none",...e.flatMap(n=>[(0,j.GW)(n),n.replace(/-(?:real|virtual)$/,"")])];
return new Map(o.flatMap(n=>[...s["cmake-variables"].get(n)??[]]))}function ct(t,e,s){const o=t.vendor?.switches(s)??[];return U.c.flatMap(n=>{const r=(0,it.ry)(e.get(n.archVariable)??"",/[; ]/).join(
";");const i=r?[`CMAKE_${n.language}_ARCHITECTURES`,...n.moreArchEntries]:[];return[...n.switches(s).map(a=>[a,o.includes(a)?"ON":"OFF"]),...i.map(a=>[a,r])]})}function lt(t,e,s){const o=at(t,s);const n=[
...new Map([...ct(t,e,s),...o])].map(([r,i])=>{const a=/^(?:on|off|true|false)$/i.test(i)?"BOOL":"STRING";return`set(${r} ${(0,rt.ce)(i)} CACHE ${a} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${X}})
  unset(\${rig_name} CACHE)
endforeach()
${n.join("")}set(${X} "${[...o.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
`}function ut({gpus:t},e){const s=[{gpus:t.map(({id:o})=>({id:String(e.indexOf(o)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:s},void 0,2)}
`}var dt=l(7975);;class x{machine;diagnostics=[];driverFault;constructor(e){this.machine=e}variable(...e){return e.map(s=>this.machine.variables[(0,p.Ew)(this.machine,s)]).find(Boolean)}ask(e,...s){return this.
machine.probe(e,s,this.machine.variables)}fail(e,s){this.diagnostics.push((0,R.z3)("bad-environment",e,{hint:s}))}warn(e,s){this.diagnostics.push((0,R.$e)("doubtful-environment",e,{hint:s}))}note(e){this.
diagnostics.push((0,R.lm)("doubtful-environment",e))}describeFailure(e,{status:s,stdout:o,stderr:n}){const r=(0,dt.stripVTControlCharacters)(`${n}
${o}`).trim().split("\n",2).join(" ");const i=s===void 0?n:`it ${s===0?"printed":`exited with ${s} and printed`} ${(0,G.TL)(r)}`;return`${e} gave no usable answer: ${i}.`}probeFailed(e,s){this.diagnostics.
push((0,R.$e)("probe-failed",this.describeFailure(e,s)))}driverFailed(e){this.driverFault=e}reportDriver(e,s){const o="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(s?(0,R.$e)("probe-failed",e):(0,R.z3)("probe-failed",e,{hint:o}))}};async function ft(t,e,s,o){const[n,r]=[new x(t),new x(t)];const i=e.findToolkit(r,o);const a=async()=>s.
vendors.length===1||await i!==void 0;const[c,u]=await Promise.all([e.findDevices(n,a),i]);return{vendor:e,devices:c,toolkit:u,ofDevices:n,ofToolkit:r}}async function ht(t,e,s,o){const n=await Promise.
all(s.vendors.map(u=>ft(e,u,s,o)));const r=n.find(({devices:u,ofDevices:f})=>s.archs!==void 0||f.driverFault!==void 0||(u?.visible.length??0)>0);const i=r?n.slice(0,n.indexOf(r)+1):n;const a=r?[r]:n;t.
diagnostics.push(...i.flatMap(({ofDevices:u})=>u.diagnostics),...a.flatMap(({ofToolkit:u})=>u.diagnostics));const c=r?.ofDevices.driverFault;if(c!==void 0)t.reportDriver(c,s.archs!==void 0);return{vendor:r?.
vendor,devices:r?.devices,toolkits:new Map(a.flatMap(({vendor:u,toolkit:f})=>f?[[u,f]]:[]))}}var q=l(3708);var tt=l(2801);var Y=l(9628);;const Rt={toolkit:"no GPU toolkit with shared libraries was fou\
nd",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function mt({platform:t}){return t==="win32"?"PATH":t==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function Et(t,e){const{
machine:s}=t;return[...U.c.flatMap(o=>o.openMpFolders(t,e.get(o))),...(0,Y.ll)(s,"/usr/lib",/^llvm-\d+$/).map(o=>`${o}/lib`)].find(o=>s.files.isFile(`${o}/libomptarget.so`))}function pt(t,e,s,o,n){const r={
toolkit:()=>[...o.values()].flatMap(({libraries:i,moreLibraries:a=[]})=>[...a,i]),openmp:()=>[Et(t,o)],torch:()=>[n?.libraries]};for(const i of s.toReversed()){const a=r[i]().filter(c=>c!==void 0);if(a.
length===0){t.warn(`library-path has ${i}, but ${Rt[i]}.`)}for(const c of a.filter(u=>!(0,Y.mY)(t.machine,u))){e.prepend(mt(t.machine),c,`library-path: ${i}`)}}}function St(t,e,s){const o=(0,p.Mc)(e.get(
"LD_LIBRARY_PATH"),":");for(const n of(0,p.Mc)(t.variable("LD_LIBRARY_PATH"),":").filter(r=>o.includes(r))){const r=/\/cuda-(\d+\.\d+)\//.exec(`${n}/ ${t.machine.files.realPath(n)}/`)?.[1];if(/\/stubs\/?$/.
test(n)){t.warn(`LD_LIBRARY_PATH has ${n}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${n}`)}else if(r&&s?.cudaVersion&&(0,Y.
Zy)(r,s.cudaVersion)<0){t.warn(`LD_LIBRARY_PATH has ${n}, which is older than torch's CUDA ${s.cudaVersion} and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH-=${n}`)}}}var vt=l(3507);
;const At=15e3;const gt=29500;const Ot=65535;const Tt=4294967280;function bt(t,{hosts:e}){const s=(...i)=>t.variable(...i);const o=s("SLURM_STEP_ID","SLURM_STEPID");const n=o?Number(o)<Tt:s("SLURM_STE\
P_NODELIST")!==void 0;const r={RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")};return{address:K(t,["SLURM_STEP_NODELIST"],true)[0]??e[0],id:s("SLURM_JOB_ID","SLURM_JO\
BID"),size:s("SLURM_NTASKS","SLURM_NPROCS"),ranks:n?r:{}}}function _t(t){const e=Number(t.variable("NGC_ARRAY_SIZE"))*Number(t.variable("NGC_GPUS_PER_NODE"));return{address:t.variable("NGC_MASTER_ADDR"),
id:t.variable("NGC_JOB_ID"),size:e>0?String(e):void 0,ranks:{NODE_RANK:t.variable("NGC_ARRAY_INDEX")}}}const Dt=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function Pt({id:t},{first:e,last:s}){
const o=t?.replace(/\D/g,"").slice(-4);const n=o?At+Number(o):gt;if(n<e||n>s)return n;const r=s+1+(n-e);return r<=Ot?r:Math.max(1,e-1-n%1e3)}function Nt(t,e,s,{isForOneProcess:o,pool:n,gpus:r}){const i={
slurm:bt,ngc:_t,local:Dt}[s.kind](t,s);const a=o?i.ranks:{};const c={MASTER_ADDR:i.address,MASTER_PORT:String(Pt(i,n)),WORLD_SIZE:i.size,...a};for(const[u,f]of Object.entries(c)){e.setDetected(u,f,`re\
ndezvous: ${s.kind}`)}if(!e.get("MASTER_ADDR")){t.warn(`rendezvous: this ${s.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(r>0&&Number(a.LOCAL_RANK)>=r){t.warn(`rendezvous: L\
OCAL_RANK is ${a.LOCAL_RANK??""}, but the highest GPU number that this task sees is ${r-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.")}}var It=l(
395);;function Lt({vendor:t,devices:e,toolkits:s},o,n){return{archs:(0,j.I2)(o.archs??e?.archs??[]),isRequested:o.archs!==void 0,source:e?.source??"gpu-archs",driver:e?.driver,toolkit:t&&s.get(t),python:n}}
function Mt(t,e,{buildCache:s},o){const n=s?.get(`CMAKE_${t.language}_ARCHITECTURES`)??e.get(t.archVariable);return(0,j.E5)(n,r=>t.spellArch(r))??[...o]}function $t(t,{vendor:e,devices:s},o,n,{settings:r}){
const i=(s?.visible??[]).map(h=>{const{arch:_,obstacle:P}=h;if(P||!_||n.some(m=>e?.runsOn(m,_)))return h;const J=n.length>0?`, but for ${n.join(", ")}`:"";return{...h,obstacle:`the build is not for it\
s architecture, ${_}${J}`}});const[a,c]=[i.filter(({obstacle:h})=>!h),i.filter(({obstacle:h})=>h)];for(const{id:h,name:_,obstacle:P=""}of c){t.warn(`GPU ${h} (${_}) is left out: ${P}.`)}if(o.archs.length===
0&&a.length>0){t.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{"min-gpus":u,"gpu-vendor":f}=r;if(a.length<u){const h=f==="auto"?"":` (gpu-vendor is ${f})`;t.diagnostics.
push((0,R.z3)("too-few-gpus",`min-gpus is ${u}, but this job can use ${(0,G.hS)(a.length,"GPU")}${h}.`))}const w=(0,j.I2)(o.archs.map(h=>e?.spellArch(h)??h));return{vendor:e,gpus:a,leftOut:c,archs:w,builtArchs:n,
source:e&&o.source,driver:o.driver}};function et(t,e,s){for(const o of s){const n=(0,q.HU)(o,t.get(o.name),(0,N.wG)(e).delimiter);if(n!==void 0)t.set(o.name,n,p.q0,void 0)}}function Ct(t,{edits:e,settings:s}){
const o=new p.iC(t,t.variables,s.preserve);et(o,t,e);const n=U.c.flatMap(({deviceVariables:i})=>i).map(i=>[i,o.get(i)]);const r=e.filter(({name:i,operator:a})=>a===""&&U.c.some(({rootVariables:c})=>c.
includes(i))).map(({name:i})=>[(0,p.Ew)(t,i),[o.get(i)].find(a=>a&&t.files.isFolder(a))]);return{...t,variables:{...t.variables,...Object.fromEntries([...n,...r])}}}function Ut(t,e,{options:s},o){for(const{
option:n,value:r}of s){const i=n.path==="flydsl.compile.arch"?(0,tt.rI)(r,o):r;const a=`options: ${n.path}`;if(i instanceof A.HR){t.fail(i.about(a),"Name it, or give gpu-archs.")}else{e.set(n.variable,
i,a,(0,y.n0)(n.variable)?void 0:i)}}}function wt(t){return t.filter(({name:e,value:s})=>Buffer.byteLength(`${e}=${s}`)>q.EH).map(({name:e,source:s})=>{const o=s===p.q0?"variables: a value":e;return(0,
R.z3)("bad-usage",`${o} would be larger than 128 KiB, and no later program could start.`)})}function yt({machine:t,diagnostics:e},s,o){if(o instanceof A.HR){e.push((0,R.z3)("write-failed",o.about("The\
 temporary folder cannot be written")));return}for(const[n,r]of Object.entries({CMAKE_RIG_CACHE:Z,CMAKE_RIG_GPUS:Q})){const i=(0,N.wG)(t).join(o,r);if(!s.isEdited(n))s.set(n,i,"cmake-rig",i)}}async function Bt(t,e,s){
const o={...t,variables:(0,p.hS)(t)};const n=(0,It.i)(o,e);if(Array.isArray(n))return{environment:void 0,diagnostics:n};const{settings:r,config:i,edits:a}=n;const c=new x(o);const u=new vt.V(c,n.python,
U.c.flatMap(({pythonPackages:v})=>v));const[f,w]=await Promise.all([ht(c,Ct(o,n),n,u),u.torch()]);const{vendor:h,devices:_,toolkits:P}=f;const J=ot(c,r,a.map(({name:v})=>v));const m=new p.iC(o,t.variables,
r.preserve);for(const[v,W]of P)v.exportToolkit(c,m,W);const k=Lt(f,n,u);const Ht=await h?.exportArchs(c,m,k)??[];const xt=(0,M.Am)([...n.runsPython&&w?["torch"]:[],...r["library-path"]]);pt(c,m,xt,P,w);
if(r.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(v=>m.outdated().includes(v))){const v=n.command!==void 0;Nt(c,m,J,{isForOneProcess:v,pool:i.ports,gpus:_?.visible.length??0})}Ut(c,m,n,k.archs);et(m,
o,a);const V=$t(c,f,k,h?Mt(h,m,n,Ht):[],n);St(c,m,w);if(n.options.some(({option:v})=>v.path.startsWith("flydsl."))){(0,tt.Rh)(c,m)}const{diagnostics:F}=c;F.push(...wt(m.list()));if(!F.some(R.bJ)){const v=_?.
visible.map(({id:zt})=>zt)??[];const W={[Z]:lt(V,m,i),[Q]:ut(V,v)};yt(c,m,s(W))}const Yt=F.some(R.bJ)?[]:m.list();return{environment:{target:V,toolkits:P,cluster:J,exports:Yt,outdated:m.outdated()},diagnostics:F}}
var Gt=l(2915);var nt=l(8850);var Kt=l(1650);var z=l(8655);;function jt(t){const e=(0,z.DW)();(0,z.hV)(e,t);return e}async function Jt(t,e={}){const s={};const o=a=>s.folder=(0,Kt.z3)(()=>(e.isForShell?
z.zd:jt)(a));const{environment:n,diagnostics:r}=await Bt((0,N.g8)(t.cwd),{...t,...e},o);const{folder:i}=s;if(!n||typeof i!=="string"||r.some(R.bJ)){return{report:(0,nt.EI)({diagnostics:r,notes:["Nothi\
ng was exported."]}),found:n}}return{report:(0,nt.EI)({diagnostics:r,listings:(0,Gt.FJ)(n)}),found:n,ready:{environment:n,folder:i}}}function Ft({exports:t,outdated:e}){const s=new Set([...e,...t.map(
({name:n})=>n)].map(n=>(0,p.Ew)(process,n)));const o=Object.entries(process.env).filter(([n])=>!s.has((0,p.Ew)(process,n)));return Object.fromEntries([...o,...t.map(({name:n,value:r})=>[n,r])])}}),2915:(function(st,H,l){
l.d(H,{FJ:function(){return B},NE:function(){return y}});var R=l(8390);var p=l(5324);var M=l(968);var A=l(8376);function N({exports:g}){return g.filter(({name:S,source:O})=>S!==R.TP&&O!==R.q0)}function y(g){
const{target:S,toolkits:O,cluster:b}=g;const{vendor:$,gpus:I,source:L,driver:C}=S;const E=N(g).map(d=>[d.name,{value:d.shown,source:d.source}]);return{gpu:{vendor:$?.name??"none",count:I.length,archs:S.
archs.join(";"),driver:C,devices:I.map(({name:d,arch:T,uuid:D,memoryMiB:K})=>({name:d,arch:T,uuid:D,memoryMiB:K})),leftOut:S.leftOut.map(({name:d,uuid:T,obstacle:D})=>({name:d,uuid:T,reason:D})),source:L},
...Object.fromEntries([...O].map(([{toolkitName:d},T])=>[d.toLowerCase(),T])),cluster:b,variables:Object.fromEntries(E)}}function B(g){const{target:S,toolkits:O,cluster:b}=g;const $=[...(0,M.Tr)(S.gpus.
map(({name:E})=>E))].map(([E,d])=>`${d} \xD7 ${E}`);const I=b.hosts.length>0?`, ${(0,p.hS)(b.hosts.length,"host")}: ${(0,p.KE)(b.hosts,4)}`:"";const L=g.exports.filter(({source:E})=>E===R.q0).length;const C=[
["GPUs",$.join(", ")||"none",S.source??""],...[...O].map(([{toolkitName:E},{version:d,root:T,source:D}])=>[E,`${d??"unknown version"} in ${T}`,D]),["Cluster",b.kind+I,""],...N(g).map(({name:E,shown:d,
source:T})=>[E,d??"(not shown)",T]),...L>0?[[(0,p.hS)(L,"more variable"),"(not shown)",R.q0]]:[]];return[{title:"Environment",columns:["What","Value","From"],rows:C}]}function G({exports:g,outdated:S}){
return[...S.map(O=>`unset ${shellQuote(O)}
`),...g.map(({name:O,value:b})=>`export ${O}=${shellQuote(b)}
`)].join("")}})};;
