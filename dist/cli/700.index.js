"use strict";exports.id=700;exports.ids=[700];exports.modules={9700:(function(Y,w,a){a.d(w,{z:function(){return $n},j:function(){return yn}});var m=a(2869);var v=a(8390);var $=a(968);var d=a(3342);var C=a(6906);var B=a(
6092);var U=a(578);var I=a(5324);;const S=new d.HR(`it names more than the limit of ${U.b.hosts} hosts`);const A=1024;function T(n){const[,t,s=t]=/^(\d{1,15})(?:-(\d{1,15}))?$/.exec(n)??[];const o=Number(
s)-Number(t)+1;return t&&o>0?{first:Number(t),count:o,width:t.length}:new d.HR(`${(0,I.TL)(n)} is not a number or a rising range`)}function _(n){if(n.replace(/\[[^\]]*\]/g,"0").length>A){return new d.
HR(`a name is longer than ${A} characters`)}return(0,d.bg)(n.match(/\[[^\]]*\]|[^[]+/g)??[],t=>t.startsWith("[")?(0,d.bg)(t.slice(1,-1).split(","),T):t)}function M(n){return typeof n==="string"?1:n.reduce(
(t,{count:s})=>t+s,0)}function R(n){if(typeof n==="string")return[n];return n.flatMap(({first:t,count:s,width:o})=>Array.from({length:s},(e,r)=>String(t+r).padStart(o,"0")))}function g(n){const t=n.findLastIndex(
s=>typeof s!=="string");return n.map(R).reduce((s,o,e)=>e===t?s.flatMap(r=>o.map(i=>r+i)):o.flatMap(r=>s.map(i=>i+r)),[""])}function O(n){if(/[[\]]/.test(n.replace(/\[[^[\]]*\]/g,""))){return new d.HR(
"its brackets are not in pairs, or are nested")}const t=(0,d.bg)(n.match(/(?:[^\s,[]+|\[[^\]]*\])+/g)??[],_);if(t instanceof d.HR)return t;const s=t.reduce((o,e)=>o+e.reduce((r,i)=>r*M(i),1),0);return s>
U.b.hosts?S:t.flatMap(g)};const E=(n,t)=>t.split(/\s+/).map(s=>n+s);const c=[...E("NGC_","JOB_ID ARRAY_SIZE GPUS_PER_NODE"),...E("SLURM_","JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNO\
DES LOG_DIR"),"SLURMD_NODENAME"];const f=[...c,...E("NGC_","ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID"),...E("SLURM_",`ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN\
 ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`)];function N(n,t){const s=Object.entries(n).flatMap(([r,i=""])=>(0,B.n0)(r)&&i.length>=6?i:[]);const o=r=>!/:\/\/[^/\s]*@/.test(r)&&!s.some(i=>r.includes(i));const e=t.
toSorted($.n6).flatMap(r=>{const i=n[r];return i!==void 0&&o(i)?[[r,i]]:[]});return Object.fromEntries(e)}function b(n,t,s){const o=t.find(i=>n.variable(i))??"";const e=O(n.variable(o)??"");if(!(e instanceof
d.HR))return e;const r=e.about(`${o} is not a host list`);if(s)n.fail(r);else n.warn(r);return[]}function K(n,t,s){const{variables:o}=n.machine;const e=t["cluster-info"];const r=n.variable("SLURM_JOB_\
ID","SLURM_JOBID")?"slurm":n.variable("NGC_ARRAY_SIZE")?"ngc":"local";const i=r==="slurm"?b(n,["SLURM_JOB_NODELIST","SLURM_NODELIST"],t.rendezvous):[];const u=p=>!s.includes(p);const l=N(o,(e==="basic"?
c:f).filter(u));const h=Object.keys(o).filter(p=>!(p in l)&&u(p));return{kind:r,hosts:i,variables:l,otherNames:e==="all"?h.sort($.n6):void 0}}var y=a(8532);var k=a(7975);;class F{machine;diagnostics=[];driverFault;constructor(t){
this.machine=t}variable(...t){return t.map(s=>this.machine.variables[(0,v.Ew)(this.machine,s)]).find(Boolean)}ask(t,...s){return this.machine.probe(t,s,this.machine.variables)}fail(t,s){this.diagnostics.
push((0,m.z3)("bad-environment",t,{hint:s}))}warn(t,s){this.diagnostics.push((0,m.$e)("doubtful-environment",t,{hint:s}))}note(t){this.diagnostics.push((0,m.lm)("doubtful-environment",t))}describeFailure(t,{
status:s,stdout:o,stderr:e}){const r=(0,k.stripVTControlCharacters)(`${e}
${o}`).trim().split("\n",2).join(" ");const i=s===void 0?e:`it ${s===0?"printed":`exited with ${s} and printed`} ${(0,I.TL)(r)}`;return`${t} gave no usable answer: ${i}.`}probeFailed(t,s){this.diagnostics.
push((0,m.$e)("probe-failed",this.describeFailure(t,s)))}driverFailed(t){this.driverFault=t}reportDriver(t,s){const o="Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor\
 to none.";this.diagnostics.push(s?(0,m.$e)("probe-failed",t):(0,m.z3)("probe-failed",t,{hint:o}))}};async function z(n,t,s,o){const[e,r]=[new F(n),new F(n)];const i=t.findToolkit(r,o);const u=async()=>s.
vendors.length===1||await i!==void 0;const[l,h]=await Promise.all([t.findDevices(e,u),i]);return{vendor:t,devices:l,toolkit:h,ofDevices:e,ofToolkit:r}}async function rn(n,t,s,o){const e=await Promise.
all(s.vendors.map(h=>z(t,h,s,o)));const r=e.find(({devices:h,ofDevices:p})=>s.archs!==void 0||p.driverFault!==void 0||(h?.visible.length??0)>0);const i=r?e.slice(0,e.indexOf(r)+1):e;const u=r?[r]:e;n.
diagnostics.push(...i.flatMap(({ofDevices:h})=>h.diagnostics),...u.flatMap(({ofToolkit:h})=>h.diagnostics));const l=r?.ofDevices.driverFault;if(l!==void 0)n.reportDriver(l,s.archs!==void 0);return{vendor:r?.
vendor,devices:r?.devices,toolkits:new Map(u.flatMap(({vendor:h,toolkit:p})=>p?[[h,p]]:[]))}}var tn=a(3708);var en=a(2801);var V=a(9628);var H=a(6495);;const an={toolkit:"no GPU toolkit with shared li\
braries was found",openmp:"libomptarget.so was not found",torch:"that Python has no torch"};function cn({platform:n}){return n==="win32"?"PATH":n==="darwin"?"DYLD_LIBRARY_PATH":"LD_LIBRARY_PATH"}function un(n,t){
const{machine:s}=n;return[...H.c.flatMap(o=>o.openMpFolders(n,t.get(o))),...(0,V.ll)(s,"/usr/lib",/^llvm-\d+$/).map(o=>`${o}/lib`)].find(o=>s.files.isFile(`${o}/libomptarget.so`))}function ln(n,t,s,o,e){
const r={toolkit:()=>[...o.values()].flatMap(({libraries:i,moreLibraries:u=[]})=>[...u,i]),openmp:()=>[un(n,o)],torch:()=>[e?.libraries]};for(const i of s.toReversed()){const u=r[i]().filter(l=>l!==void 0);
if(u.length===0){n.warn(`library-path has ${i}, but ${an[i]}.`)}for(const l of u.filter(h=>!(0,V.mY)(n.machine,h))){t.prepend(cn(n.machine),l,`library-path: ${i}`)}}}function dn(n,t,s){const o=(0,v.Mc)(
t.get("LD_LIBRARY_PATH"),":");for(const e of(0,v.Mc)(n.variable("LD_LIBRARY_PATH"),":").filter(r=>o.includes(r))){const r=/\/cuda-(\d+\.\d+)\//.exec(`${e}/ ${n.machine.files.realPath(e)}/`)?.[1];if(/\/stubs\/?$/.
test(e)){n.warn(`LD_LIBRARY_PATH has ${e}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,`Remove it with the edit LD_LIBRARY_PATH-=${e}`)}else if(r&&s?.cudaVersion&&(0,V.
Zy)(r,s.cudaVersion)<0){n.warn(`LD_LIBRARY_PATH has ${e}, which is older than torch's CUDA ${s.cudaVersion} and can break "import torch".`,`Remove it with the edit LD_LIBRARY_PATH-=${e}`)}}}var fn=a(3507);
;const hn=15e3;const En=29500;const mn=65535;const _n=4294967280;function Rn(n,{hosts:t}){const s=(...i)=>n.variable(...i);const o=s("SLURM_STEP_ID","SLURM_STEPID");const e=o?Number(o)<_n:s("SLURM_STE\
P_NODELIST")!==void 0;const r={RANK:s("SLURM_PROCID"),LOCAL_RANK:s("SLURM_LOCALID"),NODE_RANK:s("SLURM_NODEID")};return{address:b(n,["SLURM_STEP_NODELIST"],true)[0]??t[0],id:s("SLURM_JOB_ID","SLURM_JO\
BID"),size:s("SLURM_NTASKS","SLURM_NPROCS"),ranks:e?r:{}}}function On(n){const t=Number(n.variable("NGC_ARRAY_SIZE"))*Number(n.variable("NGC_GPUS_PER_NODE"));return{address:n.variable("NGC_MASTER_ADDR"),
id:n.variable("NGC_JOB_ID"),size:t>0?String(t):void 0,ranks:{NODE_RANK:n.variable("NGC_ARRAY_INDEX")}}}const vn=()=>({address:"127.0.0.1",id:void 0,size:void 0,ranks:{}});function Sn({id:n},{first:t,last:s}){
const o=n?.replace(/\D/g,"").slice(-4);const e=o?hn+Number(o):En;if(e<t||e>s)return e;const r=s+1+(e-t);return r<=mn?r:Math.max(1,t-1-e%1e3)}function An(n,t,s,{isForOneProcess:o,pool:e,gpus:r}){const i={
slurm:Rn,ngc:On,local:vn}[s.kind](n,s);const u=o?i.ranks:{};const l={MASTER_ADDR:i.address,MASTER_PORT:String(Sn(i,e)),WORLD_SIZE:i.size,...u};for(const[h,p]of Object.entries(l)){t.setDetected(h,p,`re\
ndezvous: ${s.kind}`)}if(!t.get("MASTER_ADDR")){n.warn(`rendezvous: this ${s.kind} job does not name its first host, so MASTER_ADDR is not set.`)}if(r>0&&Number(u.LOCAL_RANK)>=r){n.warn(`rendezvous: L\
OCAL_RANK is ${u.LOCAL_RANK??""}, but the highest GPU number that this task sees is ${r-1}.`,"If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.")}}var pn=a(
3336);var Z=a(2317);;function Dn({vendor:n,devices:t,toolkits:s},o,e){return{archs:(0,Z.I2)(o.archs??t?.archs??[]),isRequested:o.archs!==void 0,source:t?.source??"gpu-archs",driver:t?.driver,toolkit:n&&
s.get(n),python:e}}function gn(n,t,{buildCache:s},o){const e=s?.get(`CMAKE_${n.language}_ARCHITECTURES`)??t.get(n.archVariable);return(0,Z.E5)(e,r=>n.spellArch(r))??[...o]}function Pn(n,{vendor:t,devices:s},o,e,{
settings:r}){const i=(s?.visible??[]).map(D=>{const{arch:j,obstacle:G}=D;if(G||!j||e.some(P=>t?.runsOn(P,j)))return D;const x=e.length>0?`, but for ${e.join(", ")}`:"";return{...D,obstacle:`the build \
is not for its architecture, ${j}${x}`}});const[u,l]=[i.filter(({obstacle:D})=>!D),i.filter(({obstacle:D})=>D)];for(const{id:D,name:j,obstacle:G=""}of l){n.warn(`GPU ${D} (${j}) is left out: ${G}.`)}if(o.
archs.length===0&&u.length>0){n.warn("The driver does not tell the architecture of the GPUs.","Give gpu-archs.")}const{"min-gpus":h,"gpu-vendor":p}=r;if(u.length<h){const D=p==="auto"?"":` (gpu-vendor\
 is ${p})`;n.diagnostics.push((0,m.z3)("too-few-gpus",`min-gpus is ${h}, but this job can use ${(0,I.hS)(u.length,"GPU")}${D}.`))}const J=(0,Z.I2)(o.archs.map(D=>t?.spellArch(D)??D));return{vendor:t,gpus:u,
leftOut:l,archs:J,builtArchs:e,source:t&&o.source,driver:o.driver}};function sn(n,t,s){for(const o of s){const e=(0,tn.HU)(o,n.get(o.name),(0,C.wG)(t).delimiter);if(e!==void 0)n.set(o.name,e,v.q0,void 0)}}
function Tn(n,{edits:t,settings:s}){const o=new v.iC(n,n.variables,s.preserve);sn(o,n,t);const e=H.c.flatMap(({deviceVariables:i})=>i).map(i=>[i,o.get(i)]);const r=t.filter(({name:i,operator:u})=>u===
""&&H.c.some(({rootVariables:l})=>l.includes(i))).map(({name:i})=>[(0,v.Ew)(n,i),[o.get(i)].find(u=>u&&n.files.isFolder(u))]);return{...n,variables:{...n.variables,...Object.fromEntries([...e,...r])}}}
function Mn(n,t,{options:s},o){for(const{option:e,value:r}of s){const i=e.path==="flydsl.compile.arch"?(0,en.rI)(r,o):r;const u=`options: ${e.path}`;if(i instanceof d.HR){n.fail(i.about(u),"Name it, o\
r give gpu-archs.")}else{t.set(e.variable,i,u,(0,B.n0)(e.variable)?void 0:i)}}}function In(n){return n.filter(({name:t,value:s})=>Buffer.byteLength(`${t}=${s}`)>tn.EH).map(({name:t,source:s})=>{const o=s===
v.q0?"variables: a value":t;return(0,m.z3)("bad-usage",`${o} would be larger than 128 KiB, and no later program could start.`)})}function Ln({machine:n,diagnostics:t},s,o){if(o instanceof d.HR){t.push(
(0,m.z3)("write-failed",o.about("The temporary folder cannot be written")));return}for(const[e,r]of Object.entries({CMAKE_RIG_CACHE:y.Sk,CMAKE_RIG_GPUS:y.$7})){const i=(0,C.wG)(n).join(o,r);if(!s.isEdited(
e))s.set(e,i,"cmake-rig",i)}}async function Nn(n,t,s){const o={...n,variables:(0,v.hS)(n)};const e=(0,pn.i)(o,t);if(Array.isArray(e))return{environment:void 0,diagnostics:e};const{settings:r,config:i,
edits:u}=e;const l=new F(o);const h=new fn.V(l,e.python,H.c.flatMap(({pythonPackages:L})=>L));const[p,J]=await Promise.all([rn(l,Tn(o,e),e,h),h.torch()]);const{vendor:D,devices:j,toolkits:G}=p;const x=K(
l,r,u.map(({name:L})=>L));const P=new v.iC(o,n.variables,r.preserve);for(const[L,nn]of G)L.exportToolkit(l,P,nn);const Q=Dn(p,e,h);const Bn=await D?.exportArchs(l,P,Q)??[];const Kn=(0,$.Am)([...e.runsPython&&
J?["torch"]:[],...r["library-path"]]);ln(l,P,Kn,G,J);if(r.rendezvous||["MASTER_ADDR","MASTER_PORT"].some(L=>P.outdated().includes(L))){const L=e.command!==void 0;An(l,P,x,{isForOneProcess:L,pool:i.ports,
gpus:j?.visible.length??0})}Mn(l,P,e,Q.archs);sn(P,o,u);const q=Pn(l,p,Q,D?gn(D,P,e,Bn):[],e);dn(l,P,J);if(e.options.some(({option:L})=>L.path.startsWith("flydsl."))){(0,en.Rh)(l,P)}const{diagnostics:W}=l;
W.push(...In(P.list()));if(!W.some(m.bJ)){const L=j?.visible.map(({id:wn})=>wn)??[];const nn={[y.Sk]:(0,y.JJ)(q,P,i),[y.$7]:(0,y.sS)(q,L)};Ln(l,P,s(nn))}const jn=W.some(m.bJ)?[]:P.list();return{environment:{
target:q,toolkits:G,cluster:x,exports:jn,outdated:P.outdated()},diagnostics:W}}var bn=a(2915);var on=a(8850);var Cn=a(1650);var X=a(8655);;function Un(n){const t=(0,X.DW)();(0,X.hV)(t,n);return t}async function $n(n,t={}){
const s={};const o=u=>s.folder=(0,Cn.z3)(()=>(t.isForShell?X.zd:Un)(u));const{environment:e,diagnostics:r}=await Nn((0,C.g8)(n.cwd),{...n,...t},o);const{folder:i}=s;if(!e||typeof i!=="string"||r.some(
m.bJ)){return{report:(0,on.EI)({diagnostics:r,notes:["Nothing was exported."]}),found:e}}return{report:(0,on.EI)({diagnostics:r,listings:(0,bn.FJ)(e)}),found:e,ready:{environment:e,folder:i}}}function yn({
exports:n,outdated:t}){const s=new Set([...t,...n.map(({name:e})=>e)].map(e=>(0,v.Ew)(process,e)));const o=Object.entries(process.env).filter(([e])=>!s.has((0,v.Ew)(process,e)));return Object.fromEntries(
[...o,...n.map(({name:e,value:r})=>[e,r])])}}),8532:(function(Y,w,a){a.d(w,{$7:function(){return B},JJ:function(){return A},Sk:function(){return C},Y6:function(){return U},sS:function(){return T},tD:function(){
return I}});var m=a(4923);var v=a(351);var $=a(2317);var d=a(6495);const C="cache.cmake";const B="gpus.json";const U="CMAKE_RIG_VARIABLES";function I({vendor:_,builtArchs:M},R){const g=[_?.name??"none",
...M.flatMap(O=>[(0,$.GW)(O),O.replace(/-(?:real|virtual)$/,"")])];return new Map(g.flatMap(O=>[...R["cmake-variables"].get(O)??[]]))}function S(_,M,R){const g=_.vendor?.switches(R)??[];return d.c.flatMap(
O=>{const E=(0,v.ry)(M.get(O.archVariable)??"",/[; ]/).join(";");const c=E?[`CMAKE_${O.language}_ARCHITECTURES`,...O.moreArchEntries]:[];return[...O.switches(R).map(f=>[f,g.includes(f)?"ON":"OFF"]),...c.
map(f=>[f,E])]})}function A(_,M,R){const g=I(_,R);const O=[...new Map([...S(_,M,R),...g])].map(([E,c])=>{const f=/^(?:on|off|true|false)$/i.test(c)?"BOOL":"STRING";return`set(${E} ${(0,m.ce)(c)} CACHE\
 ${f} "Set by cmake-rig" FORCE)
`});return`foreach(rig_name \${${U}})
  unset(\${rig_name} CACHE)
endforeach()
${O.join("")}set(${U} "${[...g.keys()].join(";")}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`}function T({gpus:_},M){const R=[{gpus:_.map(({id:g})=>({id:String(M.indexOf(g)),slots:1}))}];return`${JSON.stringify({version:{major:1,minor:0},local:R},void 0,2)}
`}}),2915:(function(Y,w,a){a.d(w,{A2:function(){return I},FJ:function(){return U},NE:function(){return B}});var m=a(8390);var v=a(5324);var $=a(968);var d=a(8376);function C({exports:S}){return S.filter(
({name:A,source:T})=>A!==m.TP&&T!==m.q0)}function B(S){const{target:A,toolkits:T,cluster:_}=S;const{vendor:M,gpus:R,source:g,driver:O}=A;const E=C(S).map(c=>[c.name,{value:c.shown,source:c.source}]);return{
gpu:{vendor:M?.name??"none",count:R.length,archs:A.archs.join(";"),driver:O,devices:R.map(({name:c,arch:f,uuid:N,memoryMiB:b})=>({name:c,arch:f,uuid:N,memoryMiB:b})),leftOut:A.leftOut.map(({name:c,uuid:f,
obstacle:N})=>({name:c,uuid:f,reason:N})),source:g},...Object.fromEntries([...T].map(([{toolkitName:c},f])=>[c.toLowerCase(),f])),cluster:_,variables:Object.fromEntries(E)}}function U(S){const{target:A,
toolkits:T,cluster:_}=S;const M=[...(0,$.Tr)(A.gpus.map(({name:E})=>E))].map(([E,c])=>`${c} \xD7 ${E}`);const R=_.hosts.length>0?`, ${(0,v.hS)(_.hosts.length,"host")}: ${(0,v.KE)(_.hosts,4)}`:"";const g=S.
exports.filter(({source:E})=>E===m.q0).length;const O=[["GPUs",M.join(", ")||"none",A.source??""],...[...T].map(([{toolkitName:E},{version:c,root:f,source:N}])=>[E,`${c??"unknown version"} in ${f}`,N]),
["Cluster",_.kind+R,""],...C(S).map(({name:E,shown:c,source:f})=>[E,c??"(not shown)",f]),...g>0?[[(0,v.hS)(g,"more variable"),"(not shown)",m.q0]]:[]];return[{title:"Environment",columns:["What","Valu\
e","From"],rows:O}]}function I({exports:S,outdated:A}){return[...A.map(T=>`unset ${(0,d.ZL)(T)}
`),...S.map(({name:T,value:_})=>`export ${T}=${(0,d.ZL)(_)}
`)].join("")}}),8655:(function(Y,w,a){a.d(w,{DW:function(){return T},QD:function(){return O},W:function(){return E},hV:function(){return M},nM:function(){return g},v$:function(){return R},zd:function(){
return _}});var m=a(7598);var v=a.n(m);var $=a(3024);var d=a.n($);var C=a(8161);var B=a.n(C);var U=a(6760);var I=a.n(U);var S=a(1650);function A(){return[process.env.RUNNER_TEMP].find(c=>c&&d().existsSync(
c))??B().tmpdir()}function T(){return d().mkdtempSync(I().join(A(),"cmake-rig-"))}function _(c){const f=process.getuid?.();const N=(0,m.createHash)("sha256").update(JSON.stringify([f,c])).digest("hex");
const b=I().join(A(),`cmake-rig-${N.slice(0,16)}`);const K=T();M(K,c);(0,S.CD)(()=>{d().renameSync(K,b)});const y=d().lstatSync(b,{throwIfNoEntry:false});const k=y?.isDirectory()&&(f===void 0||y.uid===
f);if(!k||Object.entries(c).some(([F,z])=>S.aq.read(I().join(b,F))!==z)){return K}R(K);return b}function M(c,f,N=420){d().mkdirSync(c,{recursive:true});for(const[b,K]of Object.entries(f)){d().writeFileSync(
I().join(c,b),K,{mode:N})}}function R(c){d().rmSync(c,{recursive:true,force:true})}function g(c){(0,S.CD)(()=>{d().unlinkSync(c)})}function O(c,f){d().mkdirSync(c,{recursive:true});return d().mkdtempSync(
I().join(c,f))}function E(c,f){d().renameSync(c,f)}})};;
