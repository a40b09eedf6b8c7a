"use strict";exports.id=4;exports.ids=[4,211];exports.modules={4004:(function(ut,B,f){f.r(B);f.d(B,{runTest:function(){return Mo}});var G=f(5481);var y=f(2869);var h=f(3342);var M=f(6495);;const K="-1";const L=({mask:i,
innerMasks:t})=>[i,...t];function z({uuid:i,id:t}){return(i??`GPU-number-${t}`).replace(/[^\w-]/g,"-")}function C({gpus:i,vendor:t}){const e=i.filter(({isSolitary:n})=>!n);const s=[...e,...i.filter(({
isSolitary:n})=>n)];return{...t?.masks??{mask:"",innerMasks:[]},names:(t?[t]:M.c).flatMap(({masks:n})=>L(n)),devices:s,ids:s.map(({id:n})=>n),labels:s.map(({id:n,index:r},o)=>/^\d+$/.test(n)?n:String(
r??o)),together:e.length||Math.min(1,i.length),canShare:!i.some(({isExclusive:n})=>n)}}function T({ids:i,mask:t,innerMasks:e},s){const n=e.map(r=>[r,[...s.keys()].join()||K]);return Object.fromEntries(
[[t,s.map(r=>i[r]).join()||K],...n])}function O(i){const t=C(i);const{ids:e,together:s}=t;if(e.length===0||i.leftOut.length===0&&s===e.length)return{};return T(t,[...Array(s).keys()])}var p=f(5324);var I=f(
2566);var U=f(8850);;const X={row:"its row",groups:"its RESOURCE_GROUPS","own mask":"its own device mask","gpus-per-test":"gpus-per-test",default:"the default"};function tt({all:i,split:t}){return i.flatMap(
(e,s)=>e.tests.map(n=>({test:n,planned:e,shard:t[s]?.[1]??0}))).sort((e,s)=>e.test.number-s.test.number).map(({test:e,planned:{need:s,source:n},shard:r})=>({name:(0,I.Gg)(e),gpus:s,source:X[n]??`${n} \
of test-gpus`,shard:r===0?void 0:r,disabled:e.properties.DISABLED??false}))}function lt(i,{spec:t}){const e=tt(i);const s=e.map(({name:n,gpus:r,source:o,shard:a,disabled:c})=>[c?`${n} (disabled)`:n,String(
r),o,String(a??"each that needs it")]);return(0,U.EI)({diagnostics:i.diagnostics,listings:[{title:"Tests",columns:["Test","GPUs","From","Shard"],rows:s}],notes:[...t?["The build's own resource spec wo\
uld hand out the GPUs."]:[],`This was a dry run. Here, ${i.jobs.length} of the ${(0,p.hS)(e.length,"test")} would run.`]})}var _=f(6760);var m=f.n(_);var V=f(7975);var $=f(1650);var v=f(8655);var k=f(
5655);;const[W,D]=["\x1B[?7l","\x1B[?7h"];const J=i=>i>0?`\x1B[${i}F\x1B[J`:"";class Q{target;file;isTerminal;paint;failure;status=[];caughtUp;isBroken=false;onError=()=>{this.isBroken=true};constructor(t,e){
this.target=t;this.file=e;const s=t?.stream.on("error",this.onError);this.isTerminal=Boolean(s?.isTTY)&&process.env.TERM!=="dumb";this.paint=(0,k.C)(this.isTerminal&&Boolean(s?.hasColors()));this.changeFile(
n=>{(0,v.hV)(m().dirname(n),{[m().basename(n)]:""})})}print(t){if(t.length===0)return;const e=`${t.join("\n")}
`;this.draw(e,this.status);this.changeFile(s=>{(0,v.WZ)(s,(0,V.stripVTControlCharacters)(e))})}printText(t){if(t.trim()!=="")this.print([t.trimEnd()])}showStatus(t){const{rows:e=0}=this.target?.stream??
{};this.draw("",t.slice(0,Math.max(1,Math.floor(e/2))))}backlog(){const t=this.target?.stream;if(!t?.writableNeedDrain||this.isBroken)return void 0;return this.caughtUp??=new Promise(e=>{const s=()=>{
t.off("drain",s).off("error",s);this.caughtUp=void 0;e()};t.on("drain",s).on("error",s)})}close(){if(this.status.length>0)this.draw("",[])}draw(t,e){if(!this.target||this.isBroken)return;const s=e.length>
0?W+e.map(n=>`${this.paint("cyan",n)}
`).join("")+D:"";this.target.stream.write(J(this.status.length)+this.target.escape(t)+s);this.status=e}changeFile(t){const{file:e}=this;const s=e===void 0||this.failure?void 0:(0,$.z3)(()=>{t(e)});if(s instanceof
h.HR){this.failure=new h.g7([(0,y.z3)("write-failed",s.about("ctest-args: --output-log"))])}}};const H=()=>performance.now()/1e3;;const St=10;const Dt=16384;class Mt{pending=Buffer.alloc(0);write(t){const e=Buffer.
concat([this.pending,t]);const s=e.lastIndexOf(St)+1;const n=e.length-s>Dt?e.length:s;this.pending=e.subarray(n);return n===0?[]:ft(e.subarray(0,n))}end(){return this.pending.length===0?[]:ft(this.pending)}}
function ft(i){return i.toString().replace(/\r?\n$/,"").split(/\r?\n/)};function Ee({counts:i,gpus:t,began:e,running:s},n){const r=R=>(0,p.p0)(Math.floor(n-R));const o=R=>R.map(b=>`${(0,p.TN)(b.name)}\
 (${r(b.began)})`).join(", ");const{total:a,passed:c,failed:u,skipped:l,lost:d}=i;const w=a-c-u-l-d-s.length;const S=s.filter(R=>R.gpus.length===0);return[`${r(e)}: ${c} passed, ${u} failed, ${l} skip\
ped, ${s.length} running, ${w} waiting`,...t.map((R,b)=>`  ${R}: ${o(s.filter(N=>N.gpus.includes(b)))||"idle"}`),...S.length>0?[`  ${t.length>0?"No GPU":"Running"}: ${o(S)}`]:[]]};const Se=250;const Qt=60;
const we={passed:["PASS","green"],skipped:["SKIP","yellow"],failed:["FAIL","red"],lost:["STOP","red"]};class qt{output;verbosity;gpus;running=new Map;firstOfCause=new Map;timer=setInterval(()=>{this.tick()},
Se).unref();counts;began;constructor(t,e,s){this.output=t;this.verbosity=e;this.gpus=s}on(t){switch(t.kind){case"round":this.began??=H();this.counts={total:t.tests,passed:0,failed:0,skipped:0,lost:0};
this.output.print([`${t.retry>0?`Retry ${t.retry}: running`:"Running"} ${(0,p.hS)(t.tests,"test")}.`]);break;case"again":if(this.counts)this.counts.total++;this.output.print([`Running ${(0,p.TN)((0,I.
Gg)(t.test))} again on another GPU.`]);break;case"start":this.running.set(t.test,{name:(0,I.Gg)(t.test),gpus:t.held.gpus,began:H(),lines:new Mt,nextNotice:Qt});if(this.verbosity==="verbose"){this.output.
print([`Start ${t.test.number}: ${(0,p.TN)((0,I.Gg)(t.test))}`])}break;case"output":if(this.verbosity==="verbose"){this.printOutput(t.test,this.running.get(t.test)?.lines.write(t.chunk))}break;case"en\
d":this.printEnd(t);this.showStatus();break;case"batch end":this.printOutput(t.test,this.running.get(t.test)?.lines.end());this.running.delete(t.test);break;case"message":this.output.printText(t.text)}}backlog(){
return this.output.backlog()}close(){clearInterval(this.timer);this.output.close()}printOutput({number:t},e=[]){this.output.print(e.map(s=>`${t}: ${s}`))}printEnd({test:t,execution:e,willRepeat:s}){const{
outcome:n,reason:r,seconds:o}=e;this.printOutput(t,this.running.get(t)?.lines.end());this.running.delete(t);if(!this.counts)return;if(!s)this.counts[n]++;if(n==="passed"&&this.verbosity==="progress"&&
this.output.isTerminal)return;const{total:a,passed:c,failed:u,skipped:l,lost:d}=this.counts;const w=`${c+u+l+d+Number(s)}/${a}`.padStart(2*String(a).length+1);const[S,R]=we[n];const b=n==="failed"?`: ${(0,
p.TN)(r)}`:"";const N=`${w} ${this.output.paint(R,S)} ${o.toFixed(2).padStart(7)}s  ${(0,p.TN)((0,I.Gg)(t))}${b}`;this.output.print([N,...this.outputOfFailure(t,e)])}outputOfFailure(t,{outcome:e,output:s,
cause:n=""}){if(e==="passed"||e==="skipped"||s===""||this.verbosity==="verbose"){return[]}const r=this.firstOfCause.get(n);if(r&&r!==t){return[`    It failed in the same way as ${(0,p.TN)((0,I.Gg)(r))}\
.`]}if(n!=="")this.firstOfCause.set(n,t);return(0,p.RK)(s).split("\n").map(o=>`    ${o}`)}tick(){for(const t of this.running.values()){if(H()-t.began<t.nextNotice)continue;this.output.print([`Still ru\
nning after ${(0,p.p0)(t.nextNotice)}: ${(0,p.TN)(t.name)}`]);t.nextNotice*=2}this.showStatus()}showStatus(){const{counts:t,gpus:e,began:s=0}=this;if(t&&this.output.isTerminal){this.output.showStatus(
Ee({counts:t,gpus:e,began:s,running:[...this.running.values()]},H()))}}}var Y=f(968);var te=f(5512);var Re=f(8137);;function It({properties:i}){return(i.RESOURCE_GROUPS??[]).map(({requirements:t})=>t.
filter(e=>e[".type"].includes("gpu"))).filter(t=>t.length>0)}function Ft({name:i,label:t},e){const s=e.properties.LABELS??[];return(!i||i.test(e.name))&&(!t||s.some(n=>t.test(n)))}function Te(i,{maskNames:t,
ownVariablesOf:e}){const{ENVIRONMENT:s,ENVIRONMENT_MODIFICATION:n}=i.properties;const r=(s??n)&&e(i);return!r||r instanceof h.HR?[]:t.flatMap(o=>r[o]??[])}function xt(i,t){const{rules:e,usual:s}=t;const n=(0,
I.Dn)(i);const r=n===void 0?void 0:Re.z.parse(n);if(r!==void 0&&!(r instanceof h.HR))return{need:r,source:"row"};const o=It(i).length;if(o>0)return{need:o,source:"groups"};const a=Te(i,t);if(a.some(te.
BX))return{need:0,source:"own mask"};const c=e.findIndex(d=>Ft(d,i));const u=e[c];if(u)return{need:u.gpus,source:`rule ${c+1}`};if(s==="all")return{need:s,source:"default"};const l=Math.max(...a.map(d=>d.
split(",").length));return l>Math.max(1,s)?{need:l,source:"own mask"}:{need:s,source:"gpus-per-test"}}function Oe(i,t){return i.need==="all"||t.need!=="all"&&i.need>=t.need?i:t}function ye(i,t){const e=Array.
from((0,Y.$z)(i,({id:s})=>s),([s,n])=>{const{need:r,source:o}=n.map(a=>xt(a,t)).reduce(Oe);return{id:s,tests:n,need:r,source:o}});return e.sort((s,n)=>(0,Y.n6)(s.id,n.id))}function ee({tests:i}){return i.
some(({properties:t})=>!t.DISABLED)}function se({need:i,source:t}){return i!==0&&t!=="default"}function ht(i){if(!se(i))return 0;return i.need==="all"?1:Math.ceil(i.need)}var ne=f(8532);;function g({settings:i,
config:t},e,s,n){const r=M.c.some(({language:S})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${S}_COMPILER`)??""));const o=[...(0,ne.tD)(e,t)];const a=s.get(ne.Y6)?.split(";")??[];const c=o.filter(([S,R])=>!a.
includes(S)&&s.get(S)!==R);if(e.vendor&&s.size>0&&c.length>0){const S=`The build was configured without ${(0,p.KE)(c.map(R=>R.join("=")))} from cmake-variables, so it may have no GPU code.`;return[(0,
y.$e)("doubtful-environment",S,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const u=o.length>0&&c.length===0;const l=n.some(se);if(i["min-gpus"]===0||r||u||l)return[];const d=`m\
in-gpus is ${i["min-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const w="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.\
yml. If its tests use GPUs, set gpus-per-test.";return[(0,y.$e)("doubtful-environment",d,{hint:w})]}var E=f(8406);var P=f(4884);;function A(i){if(i.outcome!=="skipped"||i.reason===E.eI.disabled)return i;
return{...i,outcome:"failed",reason:`it was not run, and fail-on-skip is set (${i.reason})`}}function et({all:i,demands:t},e){const s=e.filter(({reason:a})=>a===E.eI.itself);const n=new Set(i.filter(({
source:a})=>a==="gpus-per-test"||a==="own mask").filter(a=>Math.ceil(t.gpusHeldBy(a))<t.gpus).map(({id:a})=>a));const r=s.filter(({id:a})=>n.has(a)).map(({name:a})=>a);if(r.length===0)return[];const o=`\
These tests skipped themselves while they saw fewer than the ${(0,p.hS)(t.gpus,"GPU")} of this runner: ${(0,p.KE)(r,100)}.`;return[(0,y.$e)("test-skipped",o,{hint:"If they need more, say so in a rule \
of test-gpus. A rule also ends this warning."})]}var F=f(8866);;const q=process.platform==="win32"?8e3:1e5;const it=({test:i})=>(0,F.ZP)(i.command)??"";function rt(i){const{command:t=[],part:e,properties:s}=i.
test;const n=[s.DISABLED,s.WILL_FAIL,s.PASS_REGULAR_EXPRESSION,s.TIMEOUT_AFTER_MATCH,s.FIXTURES_SETUP,s.FIXTURES_CLEANUP,e].some(Boolean);const r=t.filter(o=>!o.startsWith(F.m7));if(n||it(i)===""||r.length!==
t.length-1){return void 0}return JSON.stringify([r,{...s,DEF_SOURCE_LINE:"",COST:0},i.planned.need])}function pt(i){const t=(0,Y.$z)(i,rt);t.delete(void 0);const e=[...t.values()].map(s=>[...(0,Y.$z)(
s,it).values()].flatMap(([n])=>n??[]));return e.filter(({length:s})=>s>1)}function yt(i){const[t]=i;if(!t)return[];return[i.length===1?t:{...t,cases:i}]}function Gt(i,t){const e=s=>Math.floor(s/t)%2===
0?s%t:t-1-s%t;return[...(0,Y.$z)(i.entries(),([s])=>e(s)).values()].map(s=>s.map(([,n])=>n))}function Ht(i){const t=i.reduce((e,s)=>e+Buffer.byteLength(it(s))+1,0);return t<=q||i.length===1?[i]:Gt(i,2).
flatMap(Ht)}function ie(i,t,{size:e,placesFor:s}){const n=i[0]?s(i[0]):1;const r=Math.max(Math.ceil(i.length/e),Math.ceil(n*i.length/t));const o=r>n?n*Math.ceil(r/n):r;return Gt(i,o).flatMap(Ht).flatMap(
yt)}function re(i,t){const e=pt(i);const s=e.reduce((c,{length:u})=>c+u,0);const n=e.flatMap(c=>ie(c,s,t));const r=new Map(n.flatMap(c=>c.cases?.map(u=>[u,c])??[]));const o=(0,Y.Am)(i.map(c=>r.get(c)??
c));const a=new Map(o.map(c=>[c,{...c,after:[]}]));for(const[c,{after:u}]of a){for(const l of(0,Y.Am)(c.after.map(d=>a.get(r.get(d)??d)))){if(l)u.push(l)}}return[...a.values()]};const oe={part:.25,seconds:1};
const ae=100;const jt=/^\[=+\] (\d+) tests? from .* ran\./m;const Zs=/\[ +(?:OK|SKIPPED|FAILED) +\] .* \((\d+) ms\)$/m;function Qs({plan:{jobs:i,demands:t},request:e}){const s=i.filter(({planned:r})=>r.
source==="default").length;const n=t.gpus>1||t.gpus===1&&(e.args.jobs??1)>1;if(!n||s<2)return[];return[`${(0,p.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, se\
t gpus-per-test to 1, or to a share such as 0.25.`]}function Ze(i,{timeline:t}){return i>=Math.max(oe.seconds,oe.part*t.seconds)}function qs({seconds:i,output:t}){const e=Zs.exec(t)?.[1];return e===void 0?
0:Math.max(0,i-Number(e)/1e3)}function tn({plan:{jobs:i,demands:t}},e){const s=new Map(e.results.map(o=>[o.id,qs(o)]));const n=pt(i);let r=0;for(const o of n){const a=o[0]?t.placesFor(o[0].test,o[0].planned):
1;const c=o.reduce((l,{test:d})=>l+(s.get(d.id)??0),0);const u=Math.min(o.length,Math.max(a,o.length/ae));r+=c*(1-u/o.length)/a}if(!Ze(r,e))return[];return[`${(0,p.hS)(n.flat().length,"GoogleTest case")}\
 each started a process. Setting batch to ${ae} would save about ${(0,p.p0)(Math.round(r))}.`]}function en({plan:{jobs:i,demands:t}},e){const{gpus:s}=t;const n=e.results.reduce((l,d)=>d.seconds>(l?.seconds??
0)?d:l,void 0);const r=i.find(({test:l})=>l.id===n?.id);if(!n||!r||r.test.part||Number(jt.exec(n.output)?.[1]??0)<s){return[]}const o=r.planned.source==="default"?1:Math.max(1,t.gpusHeldBy(r.planned));
const a=Math.floor(s/o);if(a<2)return[];const c=e.timeline.uses.filter(({test:l})=>l!==n.name).reduce((l,d)=>l+d.seconds*d.share,0);const u=Math.min(n.seconds*(1-1/a),e.timeline.seconds-(c+n.seconds*o)/
s);if(!Ze(u,e))return[];return[`${(0,p.TN)(n.name)} is one long GoogleTest program. A rule of test-gpus with "gpus: ${o}, split: ${a}" would save about ${(0,p.p0)(Math.round(u))}.`]}function sn({batch:i},t,e){
return[...Qs(t),...i>1?[]:tn(t,e),...en(t,e)]}var nn=f(5828);var rn=f(1935);;function on(i){const t=i.length>0&&i.every(({outcome:e})=>e==="skipped");return t?[(0,y.$e)("test-skipped","Every test was \
skipped, so this run has tested nothing.")]:[]}function an({settings:i},t,e){const{plan:s,request:n,workspace:r}=t;const{randomSeed:o}=n.args;const a=r.testFolders.map(u=>m().relative(n.build.folder,u)).
filter(Boolean);const c=[s.completed&&`${(0,p.hS)(e.results.length,"test")} ran now. The other results are from the earlier report.`,a.length>0&&`Testing is enabled only in these folders of the build:\
 ${(0,p.KE)(a)}.`,o&&`The order was random. To get it again, add --schedule-random-seed ${o} to ctest-args.`,e.timeline.uses.length>0&&(0,rn.YR)(e.timeline),...sn(i,t,e),`Output of the tests: ${e.logFolder}`];
return c.filter(u=>typeof u==="string")}function cn(i,t,e,s){const{plan:n,request:r,provenance:o,hardware:a,environment:c}=t;const{shard:u}=i.settings;const l=(0,E.C2)((0,E.C2)(n.skipped,n.completed?.
results??[]),e.results);const d=i.settings["fail-on-skip"]?l.map(A):l;const w=[...n.diagnostics,...g(i,c.target,(0,G.x)(r.build.folder),n.all),...e.diagnostics,...et(n,l),...on(d)];const S=b=>[...w,...s].
filter(({severity:N})=>N===b);const R=e.timeline.uses.length>0?[e.timeline]:[];return{report:(0,U.kg)([(0,nn.L)(u.count>1?`Shard ${u.index} of ${u.count}`:"Tests",d),(0,U.EI)({diagnostics:w,notes:an(i,
t,e),timelines:R})]),junit:{provenance:o,split:n.splitDigest,packedSplit:u.count>1?(0,P.KY)(n.split):"",shard:u,isMerged:false,gpus:c.target.gpus.length,mostGpus:a.masks.together,seconds:(n.completed?.
seconds??0)+e.timeline.seconds,errors:S("error").map(({message:b})=>b),warnings:S("warning"),results:d}}}var $e=f(4173);;function un(i,{provenance:t,split:e,shard:s}){if(i.shard.index!==s.index||i.shard.
count!==s.count){return"is of another shard"}const n=(0,$e.wm)(i.provenance,t);if(n)return n;if(i.split!==e)return"has other tests, or another split into shards";return i.errors.length>0&&!i.results.some(
E.iI)?"has an error of the whole run":void 0}function ln(i,t,e){const s=o=>[(0,y.lm)("bad-report",`rerun-failed: every test runs, because ${t} ${o}.`)];if(!i)return{completed:void 0,failed:new Set,diagnostics:[]};
if(i instanceof h.HR){return{completed:void 0,failed:new Set,diagnostics:s(`cannot be completed: ${i.reason}`)}}const n=new Set(i.results.filter(({outcome:o})=>o==="failed").map(({id:o})=>o));const r=un(
i,e);return r?{completed:void 0,failed:n,diagnostics:s(r)}:{completed:i,failed:n,diagnostics:[]}}function fn({results:i},t,e){const[s,n]=[(0,E.$H)(i),new Set(t)];const r=e.withAllTheyNeed(t);const o=[
...r].filter(a=>s.get(a.id)?.some(c=>(0,E.iI)(c)||c.outcome==="skipped"&&n.has(a))??n.has(a));return e.withOneUser(o,r)};const dn=/^[a-z_][a-z\d_]*$/;const hn=/^[a-z\d_]+$/;const pn=/("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g;
function mn(i,t){const e=t.map(r=>({slots:1,...r}));const s=({id:r,slots:o})=>typeof r==="string"&&hn.test(r)&&Number.isInteger(o)&&o>=0;const n=e.findIndex(r=>!s(r));return n<0?e:new h.HR(`entry ${n+
1} of ${(0,p.TL)(i)} needs an "id" in quotes, made of small letters, digits and _. Its "slots" must be a whole number`)}function gn(i){let t;try{t=JSON.parse(i.replace(/^\ufeff/,"").replace(pn,"$1"))}catch(s){
return new h.HR(`it is not JSON (${s.message})`)}if(t?.version?.major!==1||t.version.minor!==0){return new h.HR('it needs "version": { "major": 1, "minor": 0 }')}if(!Array.isArray(t.local)||t.local.length>
1){return new h.HR('"local" must be a list with one object')}const e=new Map;for(const[s,n]of Object.entries(t.local[0]??{})){if(!dn.test(s)||!Array.isArray(n))continue;const r=mn(s,n);if(r instanceof
h.HR)return r;e.set(s,r)}return e}function Qe(i){const t=$.aq.read(i);const e=t===void 0?new h.HR("there is no such file"):gn(t);return e instanceof h.HR?new h.HR(`the resource spec ${i} cannot be use\
d: ${e.reason}`):e}const ve=({properties:i})=>i.RESOURCE_GROUPS!==void 0;function En(i,t){const[e,s]=i.filter(({properties:u})=>u.GENERATED_RESOURCE_SPEC_FILE);if(!e)return void 0;const n=u=>new h.HR(
`the test ${(0,p.TL)(e.name)} generates the resource spec, ${u}`);const{GENERATED_RESOURCE_SPEC_FILE:r="",FIXTURES_SETUP:o=[]}=e.properties;const[a=""]=o;if(s)return n(`and so does ${(0,p.TL)(s.name)}`);
if(t){return n("but a spec is also named in ctest-args or CTEST_RESOURCE_SPEC_FILE")}if(!m().isAbsolute(r))return n(`but ${(0,p.TL)(r)} is not a full path`);if(o.length!==1)return n("so it must set up\
 exactly one fixture");const c=i.find(u=>ve(u)&&!u.properties.FIXTURES_REQUIRED?.includes(a));return c&&n(`so ${(0,p.TL)(c.name)} must require the fixture ${(0,p.TL)(a)}`)};function Sn(i,t){return[...new Set(
t)].every(e=>{const s=i.reduce((n,r)=>n+Math.floor(r/e),0);return e===0?i.length>0:s>=t.filter(n=>n>=e).length})}function qe(i,t,e){if(!Sn(i,t))return void 0;const s=c=>i[c]??0;const n=t.reduce((c,u,l)=>u>
(t[c]??0)?l:c,0);const r=t[n];if(r===void 0)return[];const o=[...i.keys()].filter(c=>s(c)>=r).sort((c,u)=>(s(c)-s(u))*(e?1:-1));const a=new Set;for(const c of o){if(a.has(s(c)))continue;a.add(s(c));const u=qe(
i.with(c,s(c)-r),t.toSpliced(n,1),e);if(u)return u.toSpliced(n,0,c)}return void 0}class wn{pools=new Map;restrictions=new Map;add(t,e){this.pools.set(t,{...e,free:[...e.slots]})}restrict(t,e){this.restrictions.
set(t,e)}impossibleOf(t){return t.find(e=>!this.unitsFor(e,"slots"))}take(t){const e=[];for(const s of t){const n=this.unitsFor(s,"free");if(!n)return void 0;e.push(n)}this.change(t,e,-1);return e}giveBack(t,e){
this.change(t,e,1)}unitsFor(t,e){const{amounts:s,among:n,only:r,isForAll:o}=t;const a=this.pools.get(t.pool);const{taken:c,setAside:u}=(e==="free"?this.restrictions.get(t.pool):void 0)??{};const l=w=>!c?.
has(w)&&(r?.includes(w)??!u?.has(w));const d=a?.[e].slice(0,n).map((w,S)=>l(S)?w:0);return d&&qe(d,s.slice(o?u?.size:0),a?.isPacked??false)}change(t,e,s){t.forEach(({pool:n,amounts:r},o)=>{const a=this.
pools.get(n)?.free??[];e[o]?.forEach((c,u)=>{a[c]=(a[c]??0)+s*(r[u]??0)})})}};const at={machine:"machine",jobs:"jobs",gpus:"gpus",cores:"cores",processors:"processors"};const ce="spec:";const ts="lock\
:";const es=1e3;const ue=2**30;const Rn=8;const Tn={pool:at.machine,amounts:[ue]};const On={pool:at.machine,amounts:[1]};function yn({properties:i}){const t=(i.RESOURCE_GROUPS??[]).flatMap(e=>e.requirements);
return Array.from((0,Y.$z)(t,e=>e[".type"]),([e,s])=>({pool:ce+e,amounts:s.map(({slots:n})=>n)}))}function ss(i,t){for(const[e,s]of t){i.add(ce+e,{slots:s.map(({slots:n})=>n)})}}class $n{settings;resources=new wn;gpus;gpuLabels;isParallel;jobs;cores;contestedLocks;constructor(t,e){
this.settings=e;const{hardware:s,args:n,spec:r}=e;const o=s.masks.ids.length;const a=n.jobs??n.inheritedJobs;this.gpus=r?0:o;this.gpuLabels=s.masks.labels.slice(0,this.gpus).map(l=>`GPU ${l}`);if(r)this.
jobs=a??Math.max(s.cores,Rn*o);else this.jobs=o===0?a??1:n.jobs??Infinity;this.cores=Math.min(s.cores,n.inheritedJobs??Infinity);const c=l=>l.need!=="all"&&!this.isAloneByDefault(l);this.isParallel=this.
jobs>1&&(this.gpus===0||t.some(c));const u=(0,Y.Tr)(t.flatMap(({tests:l})=>l.flatMap(({properties:d})=>d.RESOURCE_LOCK??[])));this.contestedLocks=new Set([...u].flatMap(([l,d])=>d>1?l:[]));for(const l of this.
contestedLocks)this.resources.add(ts+l,{slots:[1]});this.resources.add(at.machine,{slots:[ue]});this.resources.add(at.jobs,{slots:[Math.min(this.jobs,ue)]});this.resources.add(at.cores,{slots:[this.cores]});
this.resources.add(at.processors,{slots:s.processors.map(()=>1)});this.resources.add(at.gpus,{slots:Array(this.gpus).fill(es),isPacked:true});if(r)ss(this.resources,r)}gpusHeldBy({need:t}){if(t==="all"||
this.gpus===0)return this.gpus;return this.settings.hardware.masks.canShare?t:Math.ceil(t)}usesGpu({need:t}){return t!==0&&this.settings.hardware.masks.ids.length>0}placesFor(t,e){const{PROCESSORS:s=1,
RESOURCE_LOCK:n=[]}=t.properties;const r=n.some(c=>this.contestedLocks.has(c));if(!this.isParallel||r||this.runsAlone(t,e))return 1;const o=this.gpusHeldBy(e);const a=o>0?this.gpus/o:(this.gpus>0?this.
cores:this.jobs)/s;return Math.max(1,Math.floor(Math.min(this.jobs/s,a)))}coresFor(t,e){const s=this.gpusHeldBy(e);const n=this.gpus>0&&s===this.gpus;if(!this.isParallel||n||this.runsAlone(t,e))return void 0;
const r=t.properties.PROCESSORS??1;const o=Math.max(r/this.jobs,s>0?s/this.gpus:r/this.cores);return Math.min(1,o)*this.settings.hardware.cores}runsAlone(t,e){const{hardware:s,args:n,spec:r}=this.settings;
if(t.properties.RUN_SERIAL)return true;if(!r)return this.gpus>0&&this.isAloneByDefault(e);const o=s.masks.ids.length===0&&(n.jobs??n.inheritedJobs)!==void 0;return!o&&!ve(t)&&(e.need!==0||this.isAloneByDefault(
e))}requestsOf(t,e){const{PROCESSORS:s=1,PROCESSOR_AFFINITY:n,RESOURCE_LOCK:r=[]}=t.properties;const{hardware:o,spec:a}=this.settings;const c=Math.min(s,this.jobs);const u=[this.runsAlone(t,e)?Tn:On];
if(this.jobs<ue)u.push({pool:at.jobs,amounts:[c]});if(this.gpus>0)u.push(this.gpuRequest(e,c));if(a)u.push(...yn(t));if(n){const l=Math.min(c,o.processors.length);u.push({pool:at.processors,amounts:Array(
l).fill(1)})}for(const l of r){if(this.contestedLocks.has(l))u.push({pool:ts+l,amounts:[1]})}return u}isAloneByDefault({source:t}){return t==="own mask"&&!this.settings.hasUsualNeed}gpuRequest(t,e){const s=this.
gpusHeldBy(t);if(s===0)return{pool:at.cores,amounts:[Math.min(e,this.cores)]};const n=Math.ceil(Math.min(1,s)*es-1e-6);const r=s>1&&t.need!=="all"?this.settings.hardware.masks.together:void 0;return{pool:at.
gpus,amounts:Array(Math.ceil(s)).fill(n),among:r,isForAll:t.need==="all"}}};const le=({tests:i},t)=>i.flatMap(e=>t(e)??[]);const Bt=i=>le(i,({properties:t})=>t.DISABLED?[]:t.FIXTURES_REQUIRED);const ns=i=>le(
i,({properties:t})=>t.FIXTURES_SETUP);const Ct=i=>[...ns(i),...le(i,({properties:t})=>t.FIXTURES_CLEANUP)];function Pt(i,t){const e=new Set(i);for(const s of e)for(const n of t(s))e.add(n);return e}function fe(i,t){
const e=new Map;for(const s of i){for(const n of t(s)){if(!e.has(n))e.set(n,[]);e.get(n)?.push(s)}}return s=>e.get(s)??[]}class vn{all;cleanupDepends;named;providersOf;shared;constructor(t,e){this.all=
t;this.cleanupDepends=e;this.named=fe(t,({tests:n})=>n.map(({name:r})=>r));this.providersOf=fe(t,Ct);const s=t.filter(n=>Bt(n).length>0&&Ct(n).length===0);this.shared=new Set([...this.withFixtures(s)].
filter(n=>Ct(n).length>0))}withFixtures(t){return Pt(t,e=>Bt(e).flatMap(this.providersOf))}withFixturesAround(t){return Pt(t,e=>[...this.fixtureTestsOf(e),...Ct(e).length>0?this.dependenciesOf(e):[]])}withAllTheyNeed(t){
return Pt(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=fe(t.length>0?this.all:[],Bt);return Pt(t,s=>ns(s).flatMap(e))}withOneUser(t,e){const s=fe([...t,...e],Bt);
return[...Pt(t,n=>Ct(n).flatMap(r=>s(r)[0]??[]))]}unshared(){return this.all.filter(t=>!this.shared.has(t))}sets(){const t=this.unshared();const e=t.flatMap(r=>[...this.dependenciesOf(r),...this.fixtureTestsOf(
r)].filter(o=>!this.shared.has(o)).flatMap(o=>[{from:r,to:o},{from:o,to:r}]));const s=(0,Y.$z)(e,({from:r})=>r);const n=new Set;return t.flatMap(r=>{if(n.has(r))return[];const o=[...Pt([r],a=>s.get(a)?.
map(({to:c})=>c)??[])];for(const a of o)n.add(a);return[o]})}fixtureTestsOf(t){return[...Bt(t),...Ct(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=({name:s,properties:n})=>n.FIXTURES_CLEANUP?
this.cleanupDepends.get(s):n.DEPENDS;return le(t,e).flatMap(this.named)}}var be=f(3589);;function bn(i,{demands:t,seconds:e}){const{gpus:s}=t;const n=i.reduce((o,a)=>o+e(a)*t.gpusHeldBy(a),0);const r=n/
Math.max(1,s)/2;return({test:o,planned:a})=>{const c=t.gpusHeldBy(a);if(t.runsAlone(o,a)||c===s&&s>1)return Number.MAX_VALUE;return e(a)*(1+c)+(c>1?r:0)}}function An(i,t){const{demands:e,randomSeed:s}=t;
if(s!==void 0){return({test:n})=>Number.parseInt((0,be.o)(`${s} ${n.id}`,8),16)}return e.isParallel?bn(i,t):()=>0}function Mn(i){const t=new Set;for(const e of i){const s=[{job:e,rest:e.after.values()}];
const n=new Set([e]);for(let r=s.at(-1);r;r=s.at(-1)){const o=t.has(r.job)?void 0:r.rest.next().value;if(!o){t.add(r.job);n.delete(r.job);s.pop()}else if(n.has(o)){const a=[...n].slice([...n].indexOf(
o)).map(({test:c})=>(0,p.TL)(c.name));return new h.HR(`these tests wait for each other in a cycle, through DEPENDS or fixtures: ${(0,p.KE)(a)}`)}else{s.push({job:o,rest:o.after.values()});n.add(o)}}}return[
...t]}function In(i,t){const{demands:e,first:s}=t;const n=i.flatMap(c=>c.tests.map(u=>({test:u,planned:c,requests:e.requestsOf(u,c),after:[]}))).sort((c,u)=>c.test.number-u.test.number);const r=(0,Y.$z)(
n,({test:c})=>c.name);for(const{test:c,after:u}of n){for(const l of new Set(c.properties.DEPENDS)){const d=r.get(l)??[];u.push(...d.filter(w=>w.test.number===d[0]?.test.number))}u.sort((l,d)=>l.test.number-
d.test.number)}const o=An(i,t);const a=n.map(c=>({job:c,isFirst:s.has(c.test.id),urgency:o(c),cost:c.test.properties.COST??0}));a.sort((c,u)=>Number(u.isFirst)-Number(c.isFirst)||u.urgency-c.urgency||
u.cost-c.cost);return Mn(a.map(({job:c})=>c))};function Cn(i,t){return Array.from({length:t},(e,s)=>{const n=`${i.id} (part ${s+1} of ${t})`;const r=i.tests.map(o=>({...o,id:n,part:{whole:o,index:s,count:t}}));
return{...i,id:n,tests:r}})}function Pn(i,t){if(!t.some(({split:e})=>e))return i;return i.flatMap(e=>{const s=t.find(n=>e.tests.some(r=>Ft(n,r)))?.split??1;return s>1?Cn(e,s):e})};function is({need:i}){
return`needs ${i==="all"||i<1?"a GPU":(0,p.hS)(i,"GPU")}`}function kn(i,t,e){const s=t.withAllTheyNeed(i);const n=[...s].filter(c=>ee(c)&&ht(c)>e);if(n.length===0)return{selected:s,skipped:[]};const r=new Map;
for(const c of[...new Set(n.map(ht))].sort((u,l)=>u-l)){const u=n.filter(l=>ht(l)===c);for(const l of t.withTheirUsers(u))r.set(l,c)}const o=c=>!r.has(c);const a=[...s].filter(c=>!o(c)).flatMap(c=>{const u=ht(
c)>e?is(c):"needs a fixture whose setup needs more GPUs";return c.tests.map(l=>({...(0,E.Mr)(l,"skipped",u),gpusNeeded:r.get(c)}))});return{selected:new Set([...t.withAllTheyNeed(i.filter(o))].filter(
o)),skipped:a}}function Ln(i,t){const e=i.filter(s=>ee(s)&&(t>0?s.need!==0:ht(s)>0));return e.some(s=>ht(s)<=t)?[]:e.map(s=>`${s.id} (${is(s)})`)}var Nn=f(5962);var Un=f(7162);;function _n({seconds:i},{
id:t,command:e}){if(i.size===0)return void 0;const s=e?.[1]?.replace(/\\(.)/g,"$1");return i.get(t)??i.get((0,F.ZP)(e)??"")??i.get(`catch ${s??""}`)}function Dn(i){const t=new Map;for(const{name:e,seconds:s}of i){
for(const{index:n}of e.matchAll(/\//g)){const r=e.slice(0,n);t.set(r,s+(t.get(r)??0))}}return[...i.flatMap(({name:e,className:s,seconds:n})=>[(0,F.TH)(e),`${s}.${e}`,`catch ${e}`].map(r=>[r,n])),...Array.
from(t,([e,s])=>[`catch ${e}`,s])]}async function Fn(i){const t=[];const e=await(0,Nn.f)(i,({name:r,id:o,outcome:a,seconds:c})=>{if(a==="passed"||a==="failed")t.push({name:r,className:o,seconds:c})});
if(e instanceof h.HR)return e;const s=e("split").length>0;if(t.length===0&&!s)return new h.HR("it has no JUnit testcase that ran");const n=t.filter(({seconds:r})=>!Number.isNaN(r));return{times:s?n.map(
({className:r,seconds:o})=>[r,o]):Dn(n),gpus:Number(e("gpus")[0])||0,unreadable:t.filter(({seconds:r})=>Number.isNaN(r)).map(({name:r})=>r)}}function rs(i){return m().join(m().dirname(i),m().basename(
i).replace(/(?<!-of-|\d)\d+/g,"#"))}async function xn(i,t,e,s){const n=await(0,Un.I)(i,t);const r=n.filter(o=>e===void 0||rs(o)!==rs(e));if(n.length===0){s.push((0,y.lm)("bad-timings",`timings: ${(0,p.
TL)(t)} names no file, as is usual on a first run.`))}else if(r.length<n.length){const o=`timings: ${(0,p.TL)(t)} has reports that the shards of this run overwrite, so those are left out.`;s.push((0,y.
$e)("bad-timings",o,{hint:"Copy them to another folder first."}))}return r}async function Gn(i,t,e){const s={seconds:new Map,gpus:0};const n=[];const r=[];for(const o of t)r.push(...await xn(i,o,e,n));
for(const o of r){const a=await Fn(o);if(a instanceof h.HR){n.push((0,y.$e)("bad-timings",a.about(`timings: ${o} is left out`)));continue}const[c]=a.unreadable;if(c!==void 0){const u=`timings: ${o} ha\
s ${(0,p.hS)(a.unreadable.length,"test")} whose time is not a plain number of seconds, such as ${(0,p.TL)(c)}. Those times count as unknown.`;n.push((0,y.$e)("bad-timings",u))}s.gpus=Math.max(s.gpus,a.
gpus);for(const[u,l]of a.times){s.seconds.set(u,Math.max(l,s.seconds.get(u)??0))}}return{timings:s,diagnostics:n}};const Hn=.01;const jn=.1;function Bn(i){const t=Float64Array.from(i).sort();return t[t.
length>>1]??1}function os(i,t){const e=new Map;for(const s of i){const n=t(s);if(n!==void 0)e.set(s,n)}return e}function Kn({tests:i}){const t=i.length===1?i[0]?.properties.TIMEOUT:void 0;return t!==void 0&&
t>0?t:void 0}function Wn(i,t){const e=os(i,({tests:[r]})=>r&&_n(t,r));const s=e.size>0?e:os(i,Kn);const n=Bn(s.values());return r=>Math.max(Hn,s.get(r)??n)}function zn(i,t,e){const s=i.reduce((n,{need:r})=>r===
"all"?n:Math.max(n,r),Math.max(1,e));return n=>t(n)*n.tests.length*(n.need==="all"?s:n.need||jn)}function Vn(i,t,e){const s=i.map(r=>({members:r,weight:r.reduce((o,a)=>o+e(a),0)})).sort((r,o)=>o.weight-
r.weight);const n=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:r,weight:o}of s){const a=n.reduce((c,u)=>u.weight<c.weight?u:c);for(const c of r)a.tests.push(c);a.weight+=o}return n.
map(({tests:r})=>r)};const Xn=/^(?:-G|--gpus|--gres=|--gres$)/;function Jn(i,t){const e=i.filter(({test:{command:r=[]},planned:o})=>{const a=t.gpusHeldBy(o);if(a===0||a===t.gpus||!r.some(c=>m().basename(
c)==="srun")){return false}return r.includes("--overlap")||!r.some(c=>Xn.test(c))});if(e.length===0)return[];const s=`These tests start through srun, which may show each of them every GPU of the job: ${(0,
p.KE)(e.map(({test:r})=>r.name),5)}.`;const n="Give srun --exact --gpus=N and not --overlap, for example in MPIEXEC_PREFLAGS. Each test then gets GPUs of its own.";return[(0,y.$e)("doubtful-environmen\
t",s,{hint:n})]};function Yn({config:i,configFile:t},{request:e,suite:{tests:s}}){return i["test-gpus"].flatMap((n,r)=>{if(e.args.filters.length>0||s.some(c=>Ft(n,c)))return[];const o=["name","label"].
flatMap(c=>n[c]?`${c}: ${n[c].source}`:[]);const a=`Rule ${r+1} of test-gpus (${o.join(", ")}) matches none of the ${(0,p.hS)(s.length,"test")}.`;return(0,y.$e)("unused-rule",a,{file:t})})}function Zn({
settings:{batch:i}},t){if(i===1||pt(t).length>0)return[];const e="It needs the tests of gtest_discover_tests or gtest_add_tests, which differ only in their case.";return[(0,y.$e)("unused-rule",`batch \
is ${i}, but no two tests can share a process.`,{hint:e})]}function Qn(i,t){const e=i===0?"No GPU is visible":`This runner can give a test only ${(0,p.hS)(i,"GPU")}`;const s=`${e}, so no test that nee\
ds GPUs can run: ${(0,p.KE)(t,5)}.`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return new h.g7([(0,y.z3)("too-few-gpus",s,{hint:n})])}function qn(i,t){
if(t.length===0)return[];const e=(0,p.KE)(t.map(({name:s,reason:n})=>`${s} (${n})`),100);return[(0,y.$e)("test-skipped",`This runner can give a test ${(0,p.hS)(i,"GPU")}. Skipped: ${e}.`)]}function ti(i,t){
const e=new Map;t.forEach((s,n)=>{for(const r of s)e.set(r,n+1)});return i.map(s=>[s.tests.length>1?`${s.id} (${s.tests.length} times)`:s.id,e.get(s)??0])}function ei(i,t){const{request:e,suite:s,hardware:n,
timings:r,provenance:o}=t;const{shard:a,"gpus-per-test":c,"dry-run":u}=i.settings;const l=i.config["test-gpus"];const d=ye(s.tests,{rules:l,usual:c,maskNames:n.masks.names,ownVariablesOf:s.ownVariablesOf});
const w=Pn(d,l);const S=s.spec?Infinity:n.masks.together;const R=Ln(w,S);if(R.length>0&&!u)return Qn(S,R);const b=new vn(w,s.cleanupDepends);const N=Wn(w,r);const Z=a.count===1?[b.unshared()]:Vn(b.sets(),
a.count,zn(w,N,r.gpus));const x=ti(w,Z);const ot=(0,P.us)(x);const st=ln(e.earlier,e.junitFile,{provenance:o,shard:a,split:ot});const ct=Z[a.index-1]??[];const Et=st.completed?fn(st.completed,ct,b):ct;
const{selected:Tt,skipped:gt}=kn(Et,b,S);const{args:Ut}=e;const Ot=new $n(w,{hardware:n,args:Ut,spec:s.spec,hasUsualNeed:c!=="all"});const nt=In(w,{demands:Ot,seconds:N,first:st.failed,randomSeed:Ut.randomSeed});
if(nt instanceof h.HR)return nt;return{all:w,split:x,splitDigest:ot,dependencies:b,demands:Ot,jobs:nt.filter(({planned:vt})=>Tt.has(vt)),skipped:gt,completed:st.completed,diagnostics:[...st.diagnostics,
...Yn(i,t),...qn(S,gt),...Zn(i,nt),...Jn(nt,Ot)]}}var as=f(8605);var si=f(4254);var ni=f(8161);var de=f.n(ni);var ii=f(6211);var mt=f(6906);var dt=f(7321);var ri=f(3024);var j=f.n(ri);;const Kt={ofFailure:1e5,
ofAllFailures:2e7,ofLaterFailure:3e3,ofOthers:1e3};const oi=100;function Ae(i,t){const e=m().join(i,t);if(j().mkdirSync(e,{recursive:true})){(0,$.CD)(()=>{j().chmodSync(e,j().statSync(i).mode)})}return e}
function ai(i){return(0,$.z3)(()=>{Ae(i,"Testing");Ae(i,"Testing/Temporary");return Ae(i,"Testing/cmake-rig")})}function ci(i){const t=m().join(i,"lock");(0,$.CD)(()=>{j().writeFileSync(t,"",{flag:"wx"});
j().chmodSync(t,438)});return $.aq.canOpen(t)?t:void 0}class ui{file;descriptor;chunks=[];bytes=0;constructor(t){this.file=t}write(t){this.chunks.push(t);this.bytes+=t.length;while(this.bytes-(this.chunks[0]?.
length??0)>=Kt.ofFailure){this.bytes-=this.chunks.shift()?.length??0}return(0,$.z3)(()=>{j().writeFileSync(this.descriptor??=j().openSync(this.file,"a"),t);return void 0})}close(t){const{descriptor:e}=this;
if(e===void 0&&this.chunks.length===0)return"";this.descriptor=void 0;if(e!==void 0){(0,$.CD)(()=>{j().closeSync(e)})}const s=Buffer.concat(this.chunks).subarray(-t).toString();return(0,V.stripVTControlCharacters)(
s).replace(/\r+\n/g,"\n").replace(/\n$/,"")}}class Me{folder;attempts=new Map;room=Kt.ofAllFailures;constructor(t){this.folder=t}static create(t){return(0,$.z3)(()=>{const e=(0,v.QD)(t,"run-");j().chmodSync(
e,j().statSync(t).mode);return new Me(e)})}open(t){const e=t.part?`-part-${t.part.index+1}`:"";const s=`${t.number}-${t.name.slice(0,oi).replace(/[^\w.-]+/g,"_")}${e}`;const n=(this.attempts.get(s)??0)+
1;this.attempts.set(s,n);return new ui(m().join(this.folder,`${s}.${n}.log`))}finish(t,e){if(!e)return t.close(Kt.ofOthers);const s=t.close(this.room>0?Kt.ofFailure:Kt.ofLaterFailure);this.room-=s.length;
return s}keepAs(t){const e=m().join(m().dirname(this.folder),t);const s=(0,$.CD)(()=>{(0,v.v$)(e);j().renameSync(this.folder,e);return e});return s??this.folder}}var cs=f(7030);var us=f.n(cs);var ls=f(
3059);;const li=16;class fi{folder;supervisor;unused=[];count=0;making;constructor(t,e){this.folder=t;this.supervisor=e}async open(){if(!ls.mK)return{target:"pipe",readersOf:t=>t.outputs};for(;;){const t=this.
unused.pop();if(t!==void 0)return(0,$.z3)(()=>this.openFifo(t));const e=await(this.making??=this.makeMore());if(e)return e}}openFifo(t){const e=j().openSync(t,j().constants.O_RDONLY|j().constants.O_NONBLOCK);
const s=j().openSync(t,j().constants.O_WRONLY);const n=()=>{j().closeSync(s);const r=new cs.Socket({fd:e,readable:true,writable:false});r.on("end",()=>this.unused.push(t));return[r]};return{target:s,readersOf:n}}async makeMore(){
const t=Array.from({length:li},()=>m().join(this.folder,`pipe-${this.count++}`));const{status:e,stderr:s}=await this.supervisor.runSystemProgram("mkfifo",["-m","666",...t]);this.making=void 0;if(e!==0)
return new h.HR(s.trim().split("\n",1).join(""));this.unused.push(...t);return void 0}};const Ie=3;const Ce=100;class di{settings;cards;failures=new Map;retriedAtOnce=new Set;constructor(t){this.settings=
t;this.cards=t.masks.devices.map(({name:e,arch:s=""},n)=>({gpu:n,model:`${e} ${s}`,state:t.busy.includes(n)?"busy":"in use",streak:[],hasPassedAny:false,witnesses:new Set}))}setAside(){const t=this.cards.
filter(({state:s})=>s!=="in use").sort((s,n)=>Number(n.state==="faulty")-Number(s.state==="faulty"));const e=this.cards.length-Math.max(1,this.settings.largestNeed);return new Set(t.slice(0,Math.max(0,
e)).map(({gpu:s})=>s))}record(t,e,s,n){const{test:r}=t;const o=s.outcome==="passed";const a=s.outcome==="failed"&&s.hasRun;if(a&&e.length>0){this.failures.set(r,(this.failures.get(r)??new Map).set(s,e))}
const c=this.cards.find(({witnesses:l})=>l.has(r));if(c)this.hear(c,r,o);if(a&&this.failures.get(r)?.size!==1)this.clearOthers(r,e);const u=e.length===1?this.cards[e[0]??-1]:void 0;if(u&&o){u.hasPassedAny=
true;if(u.state==="in use")u.streak=[]}if(u?.state!=="in use"||!a||this.failures.get(r)?.size!==1)return;if(u.streak.push(t)>=Ie)this.beginTrial(u,n)}retryOf(t){const e=[...this.failures.get(t.test)?.
values()??[]];const[s]=e;if(!s||t.planned.need==="all")return t;const n=new Set(s.map(u=>this.cards[u]?.model));const r=this.cards.filter(({model:u,state:l})=>n.size===1&&n.has(u)&&l==="in use");const o=r.
filter(({gpu:u})=>!e.flat().includes(u));const a=[o.filter(({streak:u})=>u.length===0),o,r];const c=a.find(u=>u.length>=s.length);return fs(t,c?.map(({gpu:u})=>u)??s)}isExcused(t,e){return this.failures.
get(t)?.get(e)?.some(s=>this.cards[s]?.state==="faulty")??false}findings(){const{masks:t,minGpus:e,retries:s}=this.settings;const n=({gpu:l,streak:d})=>`GPU ${t.labels[l]??l} failed ${(0,p.hS)(d.length,
"test")} in a row (${(0,p.KE)(d.map(({test:w})=>w.name),3)})`;const r=this.cards.filter(({state:l})=>l==="faulty");const o=r.map(l=>(0,y.$e)("gpu-faulty",`${n(l)}, which then passed on other GPUs. It \
was set aside.`));const a=this.cards.length-r.length;if(r.length>0&&a<e){o.push((0,y.z3)("too-few-gpus",`min-gpus is ${e}, but only ${a} of the GPUs work.`))}const[c,...u]=this.cards.filter(({state:l,
streak:d})=>l!=="faulty"&&d.length>=Ie);if(c&&u.length===0&&this.cards.some(l=>l!==c&&l.hasPassedAny)){const l=s===0?"The card may be faulty. With retries, such tests run again on another one.":"The c\
ard may be faulty.";o.push((0,y.$e)("gpu-faulty",`${n(c)}, while tests passed on other GPUs.`,{hint:l}))}return o}beginTrial(t,e){if(this.settings.retries===0||this.retriedAtOnce.size>=Ce)return;const s=this.
cards.filter(({model:n,state:r,streak:o})=>n===t.model&&r==="in use"&&o.length===0);if(s.length===0)return;for(const n of t.streak.slice(-Ie)){if(!e(n,fs(n,s.map(({gpu:r})=>r)))){continue}t.state="on \
trial";t.witnesses.add(n.test);this.retriedAtOnce.add(n.test)}}clearOthers(t,e){for(const s of this.cards){if(s.state!=="in use"||e.includes(s.gpu))continue;s.streak=s.streak.filter(n=>n.test!==t)}}hear(t,e,s){
t.witnesses.delete(e);if(!s)Object.assign(t,{state:"in use",streak:[],witnesses:new Set});else if(t.witnesses.size===0)t.state="faulty"}}function fs(i,t){return{...i,requests:i.requests.map(e=>e.pool===
at.gpus?{...e,only:t}:e)}};function ds({args:i}){return((i.stopTime??Infinity)-Date.now())/1e3}function Pe(i){return!i.cancellation.reason&&ds(i)>0}var hs=f(8500);;const ke=({waiting:i})=>i.at(-1)?.rank??
Infinity;function ps(i,t,e){let[s,n]=[0,i.length];while(s<n){const r=s+n>>1;if(e(i[r])>e(t))s=r+1;else n=r}i.splice(s,0,t)}class hi{resources;all=new Map;queueByKey=new Map;queues=[];constructor(t,e){
this.resources=e;t.forEach((s,n)=>this.all.set(s,{job:s,rank:n,blockers:0,followers:[]}));for(const s of this.all.values()){for(const n of new Set(s.job.after)){if(this.all.get(n)?.followers.push(s))s.
blockers++}}this.release([...this.all.values()])}hasReadyJobs(){return this.queues.length>0}next(){for(let t=this.queues.length-1;t>=0;t--){const e=this.queues[t];const s=e?.waiting.at(-1)?.job;const n=s&&
(e.impossible?[]:this.resources.take(s.requests));if(!s||!n)continue;e.waiting.pop();this.queues.splice(t,1);if(e.waiting.length>0)ps(this.queues,e,ke);else this.queueByKey.delete(e.key);return{job:s,
allocation:n,impossible:e.impossible}}return void 0}putBack({job:t,allocation:e}){this.resources.giveBack(t.requests,e);this.release([this.all.get(t)??[]].flat())}repeat(t,e){const s=this.all.get(t)?.
followers;if(!s||s.some(({blockers:r})=>r===0))return false;for(const r of s)r.blockers++;const n={job:e,rank:-1,blockers:0,followers:s};this.all.set(e,n);this.release([n]);return true}finish({job:t,allocation:e}){
this.resources.giveBack(t.requests,e);const s=this.all.get(t)?.followers??[];for(const n of s)n.blockers--;this.release(s)}release(t){const e=t.filter(({blockers:s})=>s===0);for(const s of e.reverse()){
ps(this.queueFor(s.job).waiting,s,({rank:n})=>n)}if(e.length>0)this.queues.sort((s,n)=>ke(n)-ke(s))}queueFor({requests:t}){const e=JSON.stringify(t);let s=this.queueByKey.get(e);if(!s){s={key:e,impossible:this.
resources.impossibleOf(t),waiting:[]};this.queueByKey.set(e,s);this.queues.push(s)}return s}};const pi=2;const ms=["OMPI_MCA_hwloc_base_binding_policy","PRTE_MCA_hwloc_default_binding_policy"];function mi(i,t){
const e=String(Math.max(pi,Math.floor(i)));const s=n=>t.some(r=>n in r);return{...!s("OMP_NUM_THREADS")&&{OMP_NUM_THREADS:e},...!ms.some(s)&&Object.fromEntries(ms.map(n=>[n,"none"]))}};function Le({job:i,
allocation:t},e){return t[i.requests.findIndex(s=>s.pool===e)]??[]}function Wt(i,{demands:t}){const e=Le(i,at.gpus).toSorted((s,n)=>s-n);return{gpus:e,share:Math.min(1,t.gpusHeldBy(i.job.planned))}}function gi(i,{
hardware:t}){return Le(i,at.processors).flatMap(e=>t.processors[e]??[])}function gs(i){const t={CTEST_RESOURCE_GROUP_COUNT:String(i.length)};i.forEach((e,s)=>{const n=`CTEST_RESOURCE_GROUP_${s}`;const r=(0,
Y.$z)(e,o=>o[".type"]);t[n]=[...r.keys()].sort().join();for(const[o,a]of r){t[`${n}_${o.toUpperCase()}`]=a.map(({id:c,slots:u})=>`id:${c},slots:${u}`).join(";")}});return t}function Ei(i,t){if(t.size===
0)return{};const e=new Map([...t.keys()].map(r=>[r,Le(i,ce+r).values()]));const s=r=>{const o=r[".type"];return{...r,id:t.get(o)?.[e.get(o)?.next().value??-1]?.id??""}};const n=i.job.test.properties.RESOURCE_GROUPS??
[];return gs(n.map(({requirements:r})=>r.map(s)))}function Si(i,t,e){const{test:s,planned:n}=i.job;const{demands:r,hardware:o}=t;const{gpus:a}=Wt(i,t);if(r.gpus===0||n.need==="all"&&a.length===r.gpus)
return{};if(n.need==="all"){const l=a.filter(d=>d<o.masks.together);return T(o.masks,l.length>0?l:a.slice(0,1))}const c=It(s);if(c.length>1&&c.length===n.need){return gs(c.map((l,d)=>l.map(w=>({...w,id:String(
a[d])}))))}const u=Object.entries(T(t.hardware.masks,a));return Object.fromEntries(u.filter(([l,d])=>d!==K||!(0,te.BX)(e[l]??"0")))}function wi(i,t,e,s){const n=t.demands.coresFor(i.job.test,i.job.planned);
return{CTEST_RESOURCE_GROUP_COUNT:void 0,...e?Ei(i,e):Si(i,t,s),...n!==void 0&&mi(n,[t.inherited,s])}};const Ri=/\[ +(RUN|OK|SKIPPED|FAILED) +\] ([^\s,]+)/;const Ti=/^\[ {2}PASSED {2}\] \d+ tests?\./;
const Oi=/^\[ {2}SKIPPED \] /;class yi{watcher;runs=new Map;isComplete=false;marks=0;lines=new Mt;current;constructor(t){this.watcher=t}write(t){for(const e of this.lines.write(t))this.read(e)}end(){for(const t of this.
lines.end())this.read(t)}read(t){const e=(0,V.stripVTControlCharacters)(t);const[,s,n=""]=Ri.exec(e)??[];if(!this.current&&s==="RUN")this.begin(n);const{current:r,watcher:o}=this;const a=Buffer.from(`${t}\

`);if(!r){if(!(this.isComplete&&Oi.test(e)))o.onSharedLine(a);this.isComplete||=Ti.test(e);return}o.onCaseLine(r.run,a);if(s==="RUN"||n!==r.name)return;r.run.ended=H();r.run.hasFailed||=s==="FAILED";this.
current=void 0;o.onCaseEnd(r.run);this.marks++}begin(t){const e=this.runs.get(t);const s=e??this.watcher.open(t);if(!s)return;const n={hasFailed:false,began:H(),...s,ended:void 0};this.runs.set(t,n);this.
current={name:t,run:n};this.marks++}};const[$i,Es,Ss]=[0,10,13];const[vi,bi]=[Buffer.of(Es),Buffer.of(Ss)];class ws{hiddenLine;onTimeoutPattern;searches;tagSearch;isInLine=false;returns=0;hasNewTimeout=false;constructor(t,e,s){
this.hiddenLine=e;this.onTimeoutPattern=s;this.searches=t.map(n=>({pattern:n,settled:n.search,current:n.search}));this.tagSearch=e}write(t){if(this.searches.length===0)return;let e=0;for(let s=0;s<t.length;s++){
if(t[s]!==Es&&t[s]!==$i)continue;this.addToLine(t,e,s);this.returns=0;this.endLine();e=s+1}this.addToLine(t,e,t.length)}end(){if(!this.isInLine)return;this.keepReturns();this.endLine()}found(t){return this.
searches.find(({pattern:e,settled:s})=>e.property===t&&s.isFound)?.pattern.text}addToLine(t,e,s){let n=s;while(n>e&&t[n-1]===Ss)n--;if(n>e){this.keepReturns();this.advance(t,e,n)}this.returns+=s-n;this.
isInLine||=s>e}keepReturns(){for(;this.returns>0;this.returns--)this.advance(bi,0,1)}advance(t,e,s){for(const n of this.searches)n.current=n.current.after(t,e,s);this.tagSearch=this.tagSearch?.after(t,
e,s)}endLine(){const t=this.tagSearch?.isFound;for(const e of this.searches){if(!t)e.settled=e.current.after(vi);e.current=e.settled}this.tagSearch=this.hiddenLine;this.isInLine=false;if(!t&&!this.hasNewTimeout&&
this.found("TIMEOUT_AFTER_MATCH")!==void 0){this.hasNewTimeout=true;this.onTimeoutPattern()}}};function Ai({index:i,count:t},e){const[s,n]=[Number(e.GTEST_TOTAL_SHARDS)||1,Number(e.GTEST_SHARD_INDEX)||
0];return{GTEST_TOTAL_SHARDS:String(s*t),GTEST_SHARD_INDEX:String(n+s*i)}}function Mi({number:i,part:t},e){return t&&m().join(e,`part-${i}-${t.index}`)}function Ii(i,t){const e=$.aq.exists(t);(0,v.nM)(
t);if(e||i.outcome!=="passed")return i;const s="its rule has split, but it ignores GoogleTest's variables for that. Remove split from the rule";return{...i,outcome:"failed",reason:s}};const Ne=["SIGIN\
T","SIGQUIT","SIGTERM","SIGUSR1","SIGUSR2"];const Rs=60;const Ts={first:3221225472,last:3489660927};const kt=i=>({outcome:"failed",reason:i});function Ci(i,t){const{TIMEOUT_SIGNAL_NAME:e,TIMEOUT_SIGNAL_GRACE_PERIOD:s}=i;
if(!$.aq.isFolder(t)){return new h.HR(`its working directory ${(0,p.TL)(t)} does not exist`)}if(e!==void 0&&!Ne.some(r=>r===e)){return new h.HR(`its TIMEOUT_SIGNAL_NAME ${(0,p.TL)(e)} is not one of ${(0,
p.KE)(Ne)}`)}if(s!==void 0&&!(s>0&&s<=Rs)){return new h.HR(`its TIMEOUT_SIGNAL_GRACE_PERIOD is not above 0 and at most ${Rs} seconds`)}const n=i.REQUIRED_FILES?.find(r=>!$.aq.exists(m().resolve(t,r)));
return n===void 0?void 0:new h.HR(`its required file ${(0,p.TL)(n)} does not exist`)}function Pi(i,t,e){const s=`it exited with status ${t}`;const n=e.found("FAIL_REGULAR_EXPRESSION");if(n!==void 0){return`${s}\
, and its output matches ${(0,p.TL)(n)} of FAIL_REGULAR_EXPRESSION`}const r=i.PASS_REGULAR_EXPRESSION;if(!r)return t===0?void 0:s;return e.found("PASS_REGULAR_EXPRESSION")===void 0?`${s}, and its outp\
ut does not match ${(0,p.KE)(r.map(p.TL),5)} of PASS_REGULAR_EXPRESSION`:void 0}function Ue(i,t,e){const{status:s,signal:n,startError:r,timeout:o,isCancelled:a}=t;if(a)return{outcome:"lost",reason:"it\
 was still running"};if(r)return kt(`its program cannot be started (${r})`);if(o!==void 0){const u=s===void 0?"":". Its program had exited, but another process kept its output open";return kt(`it time\
d out after ${(0,p.p0)(o)}${u}`)}if(s===void 0)return kt(`it died of ${n??"a signal"}`);if(s>=Ts.first&&s<=Ts.last){return kt(`it crashed with status 0x${s.toString(16).toUpperCase()}`)}if(s===i.SKIP_RETURN_CODE||
e.found("SKIP_REGULAR_EXPRESSION")!==void 0){return{outcome:"skipped",reason:E.eI.itself}}const c=Pi(i,s,e);if(!i.WILL_FAIL)return c?kt(c):{outcome:"passed",reason:""};return c?{outcome:"passed",reason:""}:
kt(`it exited with status ${s} and passed its checks, but WILL_FAIL is set`)};async function Os(i,t){const{suite:e,args:s}=t;const{test:n}=i.job;const r=e.commands.folderOf(n);const o=i.obstacle??Ci(n.
properties,r)??e.ownVariablesOf(n);if(o instanceof h.HR)return o;const a=await e.commands.commandOf(n.part?.whole??n);if(a instanceof h.HR)return a;const c=e.patterns.of(n);if(c instanceof h.HR)return c;
return{test:n,folder:r,own:o,patterns:c,command:[...a,...s.forTests],held:Wt(i,t),isSpared:(i.job.cases??[i.job]).some(t.isSpared),processors:gi(i,t),assigned:{...wi(i,t,i.spec,o),...n.part&&Ai(n.part,
{...e.variables,...o})}}}async function ys(i,t,e,s){const n="MASTER_PORT"in t.own?void 0:e.ports?.take();const r=n?{...t,assigned:{...t.assigned,MASTER_PORT:String(n)}}:t;const o=e.demands.usesGpu(i.planned)?
e.sanitizer:void 0;const a=(i.cases??[i]).map(({test:d})=>d);let c={...r,checking:o?.wrap(a,r.command)};let u=await s(c);const l=u?.findings&&!u.findings.isChecked&&!u.findings.hasError;if(l&&!e.cancellation.
reason)u=await s(c=r);if(n)e.ports?.giveBack(n);return u&&{prepared:c,end:u}}var ki=f(8474);;const $s=10;const vs=16;const Li=100;const bs=200;const Ni=/^(?:(?:ba|da|z)?sh|env|time|timeout|sleep)$/;const Ui=[
"auto-load off","debuginfod enabled off","print frame-arguments none"];const _i=["-nx","-batch",...Ui.flatMap(i=>["-iex",`set ${i}`]),"-ex","thread apply all bt 30","-p"];async function Di({pid:i,name:t},e,s){
const n=(0,mt.g8)("/");const r=/^(?:python|pytest|pt_main)/.test(t)?(0,mt.K7)(n,"py-spy"):void 0;const o=r??(0,mt.K7)(n,"gdb");if(!o)return["Install gdb, or py-spy for Python, to see its stack."];const a=[
...r?["dump","--pid"]:_i,String(i)];const{stdout:c,stderr:u}=await e.capture(o,a,{cwd:"/",variables:process.env,stopSignal:s,mostCharacters:1e7});const l=c.split("\n").filter(d=>(r?/^(?:Thread| {4})/:
/^(?:Thread|#)/).test(d));if(l.length===0){const d=/^.*ptrace.*$/im.exec(u)?.[0]??u.trim().split("\n").at(-1)??"";return[`${r?"py-spy":"gdb"} gave no stack: ${d}`]}return r?l.slice(0,bs):l.slice(-bs)}
async function Fi(i,t,e){const s=i.flatMap(l=>(0,dt.Wv)(l)??[]).filter(({isAlive:l})=>l);if(s.length===0)return"";const n=new Set(s.filter(({name:l})=>!Ni.test(l)).slice(0,vs));const r=new AbortController;
const o=()=>{r.abort(`it took more than ${$s} seconds`)};const a=setTimeout(o,1e3*$s);const c=AbortSignal.any([r.signal,e]);(0,ki.setMaxListeners)(vs,c);const u=await Promise.all(s.slice(0,Li).map(async l=>{
const d=n.has(l)?await Di(l,t,c):[];return[`Process ${l.pid}: ${l.name}`,...d.map(w=>`  ${w}`)]}));clearTimeout(a);return["",`At its timeout, the test had ${(0,p.hS)(s.length,"running program")}:`,...u.
flat(),""].join("\n")};const Lt="compute-sanitizer";const As=10;const _e=2e4;const xi=/^=+ (?:ERROR SUMMARY: (\d+)|RACECHECK SUMMARY: .*\((\d+) error)/gm;const Gi=/^=+ (?:Invalid |Uninitialized |Barrier error|Error: Race|Leaked |Malloc\/Free )/m;
const Hi=/^=+ .*(?:before first instrumented API call|No attachable process|Device not supported)/m;async function ji(i){let[t,e]=["",""];for await(const s of $.aq.isFile(i)?(0,$.w7)(i):[]){const n=_e-
t.length;t+=s.slice(0,n);e=(e+s.slice(n)).slice(-_e)}return t+(e.length===_e?"\n...\n":"")+e}function Bi(i){const t=[...i.matchAll(xi)].map(([,s,n])=>Number(s??n));const e=t.length>0&&!Hi.test(i);return{
text:i,isChecked:e,hasError:Gi.test(i)||e&&t.some(s=>s>0)}}class De{command;scratch;unchecked=new Set;hasCheckedAny=false;count=0;constructor(t,e){this.command=t;this.scratch=e}static find(t,{toolkits:e},s,n){
const r=[...e.values()].flatMap(({root:u})=>["bin",Lt].map(l=>m().join(u,l)));const o={...s,variables:{...s.variables,PATH:r.join(m().delimiter)}};const a=(0,mt.K7)(o,Lt)??(0,mt.K7)(s,Lt);if(a){return new De(
[a,"--tool",t,"--target-processes","all"],n)}const c=`sanitizer is ${t}, but ${Lt} is neither in the CUDA toolkit nor on PATH.`;return new h.g7([(0,y.z3)("not-sanitized",c,{hint:"Install it. With cond\
a, the package is cuda-sanitizer-api."})])}wrap(t,e){const s=m().join(this.scratch,`sanitizer-${++this.count}.log`);const n=["--log-file",s.replaceAll("%","%%")];const r=async()=>{const o=Bi(await ji(
s));(0,v.nM)(s);const a=o.isChecked||o.hasError;this.hasCheckedAny||=a;for(const c of t){if(a)this.unchecked.delete(c);else this.unchecked.add(c)}return o};return{command:[...this.command,...n,...e],read:r}}findings(t){
const e=[...this.unchecked].map(I.Gg);const s=`${Lt} did not check ${(0,p.hS)(e.length,"test")}: ${(0,p.KE)(e,100)}. The verdict of each is that of a plain run.`;const n="It checks only programs that \
call CUDA, on a GPU that it supports.";return[...e.length>0?[(0,y.$e)("not-sanitized",s,{hint:n})]:[],...this.hasCheckedAny||t?[]:[(0,y.z3)("not-sanitized",`${Lt} has checked no test.`,{hint:n})]]}};const Ki=2**
31-1;const Wi=1;const zi=1e4;const Vi=200;async function Fe(i,t){let e;await Promise.race([t,new Promise(s=>e=setTimeout(s,i))]);clearTimeout(e)}class Xi{child;readers;properties;exit;timer;interrupt=()=>void 0;interrupted=new Promise(
t=>this.interrupt=t);closed;constructor(t,e,s){this.child=t;this.readers=e;this.properties=s;const n=e.map(r=>new Promise(o=>r.on("close",o)));this.closed=Promise.all([t.exit.then(r=>this.exit=r),...n])}limitTo(t){
clearTimeout(this.timer);const e=t*1e3;if(e<=Ki)this.timer=setTimeout(this.interrupt,e,{timeout:t})}cancel(){this.interrupt({isCancelled:true})}async ending(t){const e=await Promise.race([this.interrupted,
this.closed.then(()=>void 0)]);clearTimeout(this.timer);const s={status:void 0,...this.exit,...e};if(e?.timeout!==void 0)await t();if(e)await this.stop(e);return s}async stop({isCancelled:t}){const{child:e,
properties:s}=this;const n=Ne.find(r=>r===s.TIMEOUT_SIGNAL_NAME);if(t)await e.stop();else if(n){e.signal(n);await Fe(1e3*(s.TIMEOUT_SIGNAL_GRACE_PERIOD??Wi),e.exit)}e.kill();if(!t)await Fe(zi,e.exit);
await Fe(Vi,this.closed);for(const r of this.readers)r.destroy();e.abandon()}}var Ji=f(4573);var $t=f(6092);;function Yi(i,t,e){return t&&i.length>0?{...e,command:[t,"--cpu-list",i.join(),...e.command]}:
e}const Zi=(0,Y.RZ)(()=>{const i=(0,$.CD)(()=>j().readFileSync("/proc/self/environ","latin1").split("\0"))??[];return i.map(t=>({name:t.split("=",1).join(""),bytes:Buffer.from(t.slice(t.indexOf("=")+1),
"latin1")})).filter(({name:t,bytes:e})=>!(0,Ji.isUtf8)(e)&&$t.nN.test(t))});function Qi(i){const t=Zi().filter(({name:n,bytes:r})=>i.variables[n]===r.toString());if(t.length===0)return i;const e=t.map(
({name:n,bytes:r})=>[n,Array.from(r,o=>`\\${o.toString(8)}`).join("")]);const s=t.map(({name:n})=>`${n}=$(printf "$${n}."); ${n}=\${${n}%.}; `);return{command:["/bin/sh","-c",`${s.join("")}exec "$0" "\
$@"`,...i.command],variables:{...i.variables,...Object.fromEntries(e)}}};function xe({properties:i},t){const{TIMEOUT:e=t.timeout}=i;return e>0?e:Infinity}function Ge({cancellation:i},t){i.cancel((0,y.
z3)("write-failed",t.about("The run was stopped, since the output of tests cannot be kept")))}async function Ms(i,t,e){const{test:s,held:n,folder:r,command:o,own:a,assigned:c,internal:u,processors:l,checking:d}=i;
const{suite:w,supervisor:S,cancellation:R,pipes:b,leftovers:N,hardware:Z,emit:x,backlog:ot}=t;const st=await b.open();if(st instanceof h.HR){Ge(t,st);return void 0}const ct=N?.begin(i.isSpared);const Et={
command:d?.command??o,variables:{...w.variables,...a,...c,...u,...ct?.variables}};const{command:[Tt="",...gt],variables:Ut}=Qi(Yi(l,Z.taskset,Et));const Ot=H();const nt=S.start(Tt,gt,{cwd:r,variables:Ut,
stdio:["inherit",st.target,st.target]});if(ct&&nt.pid!==void 0)N?.started(ct,nt.pid);const vt=st.readersOf(nt);const _t=new Xi(nt,vt,s.properties);const bt=At=>{_t.limitTo(Math.min(At*(d?As:1),ds(t)))};
bt(xe(s,w));x({kind:"start",test:s,held:n});for(const At of vt){At.on("data",Js=>{e.onOutput(Js,bt);x({kind:"output",test:s,chunk:Js});const Ys=t.args.verbosity==="verbose"?ot():void 0;if(!Ys)return;At.
pause();void Ys.then(()=>At.resume())})}let Yt;let me="";const ge=async()=>{Yt=H();if(!e.wantsStacks)return;const At=[...(0,dt.Ap)(nt.pid??-1),...(ct&&N?.processesOf(ct))??[]];me=await Fi((0,Y.Am)(At),
S,R.signal)};const Zt=await R.during(_t.ending(ge),()=>{_t.cancel()});const Ye=(Yt??H())-Ot;if(ct)await N?.end(ct,nt.pid);return{ending:Zt,seconds:Ye,stacks:me,findings:await d?.read()}};async function qi(i,t,e){
const{logs:s,suite:n}=e;const r=new Map(i.map(S=>[it(S),S.test]));const o=()=>new ws(t.patterns,n.patterns.hiddenLine,()=>void 0);const a=o();const c=new Map;const u=new yi({open(S){const R=r.get(S);return R&&
{log:s.open(R),search:o()}},onSharedLine:S=>{a.write(S)},onCaseLine({log:S,search:R},b){const N=S.write(b);if(N)Ge(e,N);R.write(b)},onCaseEnd:S=>c.set(S,s.finish(S.log,false))});const l=await Ms(t,e,{
wantsStacks:false,onOutput(S,R){const{marks:b}=u;u.write(S);if(u.marks>b)R(xe(t.test,n))}});e.emit({kind:"batch end",test:t.test});u.end();for(const S of u.runs.values())if(S.ended===void 0)s.finish(S.
log,false);if(!l)return void 0;const d=Ue(t.test.properties,l.ending,a).outcome==="passed";const w=d&&u.isComplete&&!l.findings?.hasError;return{...l,outputs:c,hasEndedWell:w,runs:u.runs}}function tr({
test:i},t,e,s,{suite:n}){if(t?.ended===void 0||t.hasFailed)return void 0;const r=t.ended-t.began;const o=Ue(i.properties,{status:0},t.search);const a=r+s>xe(i,n)*(e.findings?As:1);if(o.outcome==="fail\
ed"||a)return void 0;return{...o,seconds:r,output:e.outputs.get(t)??"",hasRun:true,hasTimedOut:false,endedAt:t.ended}}function er(i,{runs:t}){const e=(0,Y.$z)(i,o=>{const a=t.get(it(o));if(!a)return"n\
ot begun";return a.hasFailed||a.ended===void 0?"suspect":"ended"});const s=e.get("suspect")??[];const n=Math.ceil(i.length/2);const r=s.length>0?[e.get("ended")??[],e.get("not begun")??[]]:[i.slice(0,
n),i.slice(n)];return[...s,...r.flatMap(yt)]}async function sr(i,t,e){const s=await Os(i,e);if(s instanceof h.HR)return{settled:[],again:t};const n=F.m7+t.map(it).join(":");const r=s.command.with(s.command.
indexOf(F.m7+it(i.job)),n);const o=await ys(i.job,{...s,command:r},e,l=>qi(t,l,e));const a=o?.end;if(!a||a.ending.isCancelled)return{settled:[],again:[]};if(!a.hasEndedWell)return{settled:[],again:er(
t,a)};const c=[...a.runs.values()].reduce((l,{began:d,ended:w=H()})=>l+w-d,0);const u=t.map(l=>[l,tr(l,a.runs.get(it(l)),a,a.seconds-c,e)]);return{settled:u.flatMap(([l,d])=>d?[[l,d]]:[]),again:u.flatMap(
([l,d])=>d?[]:l)}};class nr{context;isHeldUp=false;locked=new Map;constructor(t){this.context=t}refresh(){const{turns:t,health:e,demands:s}=this.context;const n=t?.unavailable()??new Set;s.resources.restrict(
at.gpus,{taken:n,setAside:e.setAside()});this.isHeldUp=n.size>0}enter(t){const{turns:e,demands:s,hardware:n}=this.context;const r=s.gpus===0&&s.usesGpu(t.job.planned);const o=r?[...n.masks.ids.keys()]:
Wt(t,this.context).gpus;const a=!(r&&this.isHeldUp)&&(e?.take(o)??true);if(a)this.locked.set(t,o);else this.isHeldUp=true;return a}leave(t,e){if(this.locked.get(t)?.length)this.context.turns?.noteTest(
e);this.locked.delete(t)}settle(t){const{turns:e,emit:s}=this.context;e?.keepOnly(new Set([...this.locked.values()].flat()));if(!t)e?.stopWaiting();else if(e?.startWaiting()){s({kind:"message",text:"W\
aiting for GPUs that another run on this host is using."})}}}var ir=f(3117);;const rr={outcome:"failed",reason:"compute-sanitizer found an error in it"};async function or(i,t){const{test:e,patterns:s}=i;
const{suite:n,logs:r,emit:o}=t;const a=r.open(e);let c;const u=new ws(s,n.patterns.hiddenLine,()=>{c?.(e.properties.TIMEOUT_AFTER_MATCH?.timeout??Infinity)});const l=await Ms(i,t,{wantsStacks:true,onOutput(x,ot){
c=ot;const st=a.write(x);if(st)Ge(t,st);u.write(x)}});if(!l)return void 0;c=void 0;u.end();const{ending:d,seconds:w,stacks:S,findings:R}=l;const b=Buffer.from(S+(R?.hasError?`
${R.text}`:""));if(b.length>0){a.write(b);o({kind:"output",test:e,chunk:b})}const N=R?.hasError?rr:Ue(e.properties,d,u);const Z={...N,seconds:w,output:r.finish(a,(0,E.iI)(N)),hasRun:d.startError===void 0,
hasTimedOut:d.timeout!==void 0};return{...l,execution:Z}}var ar=f(8390);var Nt=f(5995);;const cr=4;const ur=20;const lr=/^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/;function Is(i,t){const[e,...s]=t;
if(i==="")return"";if(!e)return(0,Nt.ZL)(i);const[n,r]=e;return i.split(r).map(o=>Is(o,s)).join(`"$${n}"`)}function fr({folder:i,command:t,own:e,assigned:s},{shell:n,inherited:r,hidden:o}){const a=[...o,
...Object.keys(r).filter($t.n0)].filter(R=>r[R]&&$t.nN.test(R)).map(R=>[R,r[R]??""]);function c(R,b){if(R in s)return(0,Nt.ZL)(`${R}=${b}`);const N=(0,ar.Mc)(n[R],m().delimiter).join(m().delimiter);const Z=[
...a.filter(([x,ot])=>x===R||ot.length>=cr),...N.length>=ur&&$t.nN.test(R)?[[R,N]]:[]];return`${(0,Nt.ZL)(R)}=${Is(b,Z)}`}const u=R=>!o.includes(R)&&!lr.test(R);const l=Object.keys({...n,...r}).filter(
R=>u(R)&&r[R]!==n[R]).map(R=>[R,r[R]]);const d=Object.entries({...Object.fromEntries(l),...e,...s});const w=[...d.flatMap(([R,b])=>b===void 0&&R in n?`-u ${(0,Nt.ZL)(R)}`:[]),...d.flatMap(([R,b])=>b===
void 0?[]:c(R,b))];const S=t[0]?.includes("=")?["sh","-c",'exec "$0" "$@"',...t]:t;return`(cd ${(0,Nt.ZL)(i)} && ${[...w.length>0?["env",...w]:[],...S.map(Nt.ZL)].join(" ")})`};const Cs={seconds:0,output:"",
hasRun:false,hasTimedOut:false};function dr(i,t,e){const{reason:s,output:n}=i;const r=[...(t.checking&&e.sanitizer?.command)??[],...t.command];const o=t.held.gpus.map(a=>e.hardware.masks.labels[a]);return{
...i,reason:o.length>0?`${s} (GPU ${o.join(", ")})`:s,cause:(0,ir.r)(t.test,s,n),command:fr({...t,command:r},e.repeatSettings)}}async function hr(i,t){if(i.job.test.properties.DISABLED){return{...Cs,outcome:"\
skipped",reason:E.eI.disabled}}const e=await Os(i,t);if(t.cancellation.reason)return void 0;if(e instanceof h.HR){return{...Cs,outcome:"failed",reason:e.reason,cause:(0,be.o)(e.reason,12)}}const s=Mi(
i.job.test,t.scratch);const n=s===void 0?void 0:{GTEST_SHARD_STATUS_FILE:s};const r=await ys(i.job,{...e,internal:n},t,c=>or(c,t));if(!r)return void 0;const{execution:o}=r.end;const a=s===void 0?o:Ii(
o,s);return a.outcome==="failed"?dr(a,r.prepared,t):a}function pr({mode:i},{outcome:t,hasRun:e,hasTimedOut:s}){if(!e)return false;if(i==="after-timeout")return s;return t===(i==="until-fail"?"passed":
"failed")}async function mr(i,t){const{repeat:e}=t.args;for(let s=1;;s++){const n=await hr(i,t);if(!n)return void 0;const r=e!==void 0&&s<e.times&&pr(e,n)&&Pe(t);t.emit({kind:"end",test:i.job.test,held:Wt(
i,t),execution:n,willRepeat:r});if(!r)return n}};const gr=1e3;class Ps{context;scheduler;running=new Set;failedSetups=new Map;access;hasFailure=false;spec;constructor(t,e){this.context=e;this.scheduler=
new hi(t,e.demands.resources);this.access=new nr(e);this.spec=e.suite.spec}async run(){for(;;){await this.context.backlog();const t=this.startJobs();this.access.settle(t==="other runs"&&this.running.size===
0);if(this.running.size===0&&!t)return;const e=[...this.running,...t==="load"?[(0,hs.setTimeout)(gr)]:[]];await(t==="other runs"?this.context.turns?.changeOr(e):Promise.race(e))}}startJobs(){const{scheduler:t,
access:e,context:s}=this;const{args:n,suite:r}=s;if(!Pe(s)||n.stopsOnFailure&&this.hasFailure||!t.hasReadyJobs()){return void 0}e.refresh();let o=r.testLoad>0?r.testLoad-Math.ceil(de().loadavg()[0]??0):
Infinity;while(o>0){const a=t.next();if(!a)return e.isHeldUp&&t.hasReadyJobs()?"other runs":void 0;if(!e.enter(a)){t.putBack(a);return"other runs"}const c=this.runJob(a).then(()=>{this.running.delete(
c)});this.running.add(c);o-=a.job.test.properties.PROCESSORS??1}return t.hasReadyJobs()?"load":void 0}async runJob(t){const{context:e}=this;const s={...t,spec:this.spec,obstacle:this.obstacleFor(t)};const n=H();
const{job:r}=t;const o=Wt(t,e);if(r.cases){const{settled:a,again:c}=await sr(s,r.cases,e);for(const[u,l]of a){e.emit({kind:"end",test:u.test,held:o,execution:l,willRepeat:false});e.health.record(u,o.gpus,
l,this.runAgain)}for(const u of c)this.scheduler.repeat(r,u)}else{const a=await mr(s,e);if(a){this.learnFrom(r.test,a);e.health.record(r,o.gpus,a,this.runAgain)}}this.access.leave(t,H()-n);this.scheduler.
finish(t)}runAgain=(t,e)=>{const s=!t.test.properties.FIXTURES_SETUP&&this.scheduler.repeat(t,e);if(s)this.context.emit({kind:"again",test:t.test});return s};obstacleFor({job:t,impossible:e}){const s=t.
test.properties.FIXTURES_REQUIRED??[];const n=s.flatMap(o=>this.failedSetups.get(o)??[]);if(n.length>0){return new h.HR(`the setup of its fixture failed (${(0,p.KE)(n,5)})`)}const r=e?.pool.replace(ce,
"");return r===void 0?void 0:new h.HR(`it asks for more ${(0,p.TL)(r)} than the resource spec has`)}learnFrom({name:t,properties:e},{outcome:s}){const{FIXTURES_SETUP:n=[],GENERATED_RESOURCE_SPEC_FILE:r}=e;
if(s==="failed"){this.hasFailure=true;for(const o of n){this.failedSetups.set(o,[...this.failedSetups.get(o)??[],t])}}else if(s==="passed"&&r)this.takeSpec(t,Qe(r))}takeSpec(t,e){const{cancellation:s,
demands:n}=this.context;if(e instanceof h.HR){s.cancel((0,y.z3)("bad-build",e.about(`The run was stopped after ${(0,p.TL)(t)}`)))}else if(this.spec){this.spec=e;ss(n.resources,e)}}};function Er(i,t,{args:e,
suite:s,demands:n}){const r=e.repeat??s.variables.GTEST_TOTAL_SHARDS??e.forTests.find(o=>o.startsWith(F.m7));if(t===1||r)return i;return re(i,{size:t,placesFor:({test:o,planned:a})=>n.placesFor(o,a)})}
function Sr(i){const t=[];for(const e of i)t.push({...e,after:t.slice(-1)});return t}async function wr({jobs:i,dependencies:t,retries:e,batch:s},n,r){const{health:o}=r;r.emit({kind:"round",tests:i.length,
retry:0});await new Ps(Er(i,s,r),r).run();for(let a=1;a<=e&&Pe(r);a++){const c=({test:S})=>a<e||!o.retriedAtOnce.has(S);const u=i.filter(S=>n.hasFailed(S.test)&&c(S)).map(({planned:S})=>S);if(u.length===
0)return;if(u.length>Ce){const S=`${(0,p.hS)(u.length,"failed test")} are too many for retries. The most is ${Ce}.`;r.emit({kind:"message",text:S});return}const l=t.withOneUser(u,i.map(({planned:S})=>S));
const d=t.withFixturesAround(l);const w=i.filter(({planned:S})=>d.has(S)).map(S=>o.retryOf(S));r.emit({kind:"round",tests:w.length,retry:a});await new Ps(Sr(w),r).run()}}var Rr=f(4395);;function Tr({devices:i,
labels:t},e,s){const n=i.map(({usedMemory:a=0},c)=>({gpu:c,usedMemory:a})).filter(({gpu:a,usedMemory:c})=>c>.5&&!e.has(a)).sort((a,c)=>c.usedMemory-a.usedMemory);const r=n.slice(0,Math.max(0,i.length-
s)).map(({gpu:a})=>a);const o=n.map(({gpu:a,usedMemory:c})=>{const u=r.includes(a)?"It is left out.":"It is used all the same, since too few GPUs would remain.";return(0,y.$e)("gpu-busy",`Other progra\
ms hold ${Math.round(100*c)}% of the memory of GPU ${t[a]??a}. ${u}`)});return{leftOut:r,warnings:o}}async function Or(i,{devices:t,labels:e},s){const n=new Rr.N(s);const r=await i.findDevices(n,()=>Promise.
resolve(true));const o=new Map(r?.visible.map(a=>[z(a),a]));return t.flatMap((a,c)=>{const u=o.get(z(a));if(u&&!u.obstacle)return[];const l=u?.obstacle??"the driver no longer lists it";const d=`GPU ${e[c]??
c} has gone during the run: ${l}.`;return(0,y.z3)("gpu-faulty",d,{hint:n.driverFault??"Tests that failed or skipped themselves may have done so for that reason."})})}var ks=f(2127);;const Ls="CMAKE_RI\
G_LOCKS";const He=process.platform==="win32";const yr=1023;const $r=300;const vr=6e4;const br=256;const Ar=250;function Ns(){const i=process.env[Ls];if(i)return m().resolve(i);return m().join(He?process.
env.ProgramData??de().tmpdir():"/tmp","cmake-rig-locks")}function Mr(){return(0,be.o)($.aq.read("/proc/sys/kernel/random/boot_id")??de().hostname(),8)}class he{folder;run;descriptor;host=Mr();own=new Set;others=new Map;server=us().
createServer(t=>t.on("error",()=>void 0).unref().resume());constructor(t,e,s){this.folder=t;this.run=e;this.descriptor=s}static async open(t){const e=Ns();const s=(0,$.z3)(()=>{if(j().mkdirSync(e,{recursive:true}))
j().chmodSync(e,yr);if(!$.aq.isFolder("/proc/self/fd"))return new he(e,t,void 0);const n=j().openSync(e,"r");return new he(`/proc/self/fd/${n}`,t,n)});return s instanceof h.HR?s:await s.listen()??s}entries(){
return $.aq.list(this.folder).flatMap(t=>{const[e,s="",n]=t.split(" ");if(e!==this.host||s===this.run||!/^\d+$/.test(s))return[];const r=m().join(this.folder,t);if(n===void 0&&Date.now()-((0,$.L4)(r)??
Infinity)<vr){return[]}if(!this.others.has(s))this.watch(s);if(this.others.get(s)!=="dead")return n===void 0?[]:{run:s,text:n};(0,v.nM)(r);return[]})}add(t){return(0,$.z3)(()=>{const e=this.fileFor(t);
if(!j().lstatSync(e,{throwIfNoEntry:false}))j().closeSync(j().openSync(e,"wx"));this.own.add(t);return void 0})}remove(t){if(this.own.delete(t))(0,v.nM)(this.fileFor(t))}onChange(t){const e=setInterval(
t,Ar);const s=(0,$.CD)(()=>j().watch(this.folder,(n,r)=>{if(r?.split(" ")[1]!==this.run)t()}))?.on("error",()=>void 0);return()=>{clearInterval(e);s?.close()}}close(){for(const t of this.own)this.remove(
t);for(const t of this.others.values())if(t!=="dead")t.destroy();this.server.close();if(this.descriptor!==void 0)j().closeSync(this.descriptor)}fileFor(t){return m().join(this.folder,`${this.host} ${this.
run} ${t}`)}socketOf(t){return m().join(He?String.raw`\\.\pipe`:this.folder,`${this.host} ${t}`)}listen(){this.server.maxConnections=br;return new Promise(t=>{this.server.unref().on("error",({code:e,message:s})=>{
t(new h.HR(`no socket can be made there (${e??s})`))});this.server.listen({path:this.socketOf(this.run),readableAll:true,writableAll:true},()=>{t(void 0)})})}watch(t){const e=this.socketOf(t);if(!He&&
!(0,$.CD)(()=>j().lstatSync(e))?.isSocket()){this.others.set(t,"dead");return}let s=false;const n=us().connect(e).unref().resume();this.others.set(t,n);n.on("error",({code:r})=>s=r==="ECONNREFUSED"||r===
"ENOENT");n.on("close",()=>{setTimeout(()=>s?this.others.set(t,"dead"):this.others.delete(t),s?$r:0).unref()})}};const zt=i=>`holds_${i}`;const Ir=/^waits_(\d+)_(.+)/;const Cr=8;const Us={least:1e3,most:3e5};
class Pr{folder;keys;parents;onFailure;held=new Set;waitingSince;ended={tests:0,ms:0};constructor(t,e,s,n){this.folder=t;this.keys=e;this.parents=s;this.onFailure=n}heldByOthers(t=this.others()){const e=new Set(
t.map(({text:s})=>s));return new Set(this.keys.flatMap((s,n)=>e.has(zt(s))&&!this.held.has(n)?n:[]))}unavailable(){const t=this.others();const e=this.heldByOthers(t);if(this.parents.size>0)return e;for(const{
run:s,text:n}of t){const[,r,o=""]=Ir.exec(n)??[];if(this.keys.includes(o)&&this.goesFirst(s,Number(r))){e.add(this.keys.indexOf(o))}}return e}take(t){const e=t.filter(s=>!this.held.has(s));if(e.length>
0&&!this.claim(e.map(s=>this.keys[s]??"")))return false;for(const s of e)this.held.add(s);if(t.length>0)this.stopWaiting();return true}keepOnly(t){for(const e of this.held){if(t.has(e))continue;this.held.
delete(e);this.folder.remove(zt(this.keys[e]??""))}}noteTest(t){this.ended.tests++;this.ended.ms+=1e3*t}startWaiting(){if(this.waitingSince!==void 0)return false;this.waitingSince=Date.now();for(const t of this.
waitTexts())this.say(t);return true}stopWaiting(){if(this.waitingSince===void 0)return;for(const t of this.waitTexts())this.folder.remove(t);this.waitingSince=void 0}async changeOr(t){let e;await Promise.
race([...t,new Promise(s=>e=this.folder.onChange(s))]);e?.()}takePort(t){return this.claim([`port-${t}`])}giveBackPort(t){this.folder.remove(zt(`port-${t}`))}others(){return this.folder.entries().filter(
({run:t,text:e})=>!this.parents.has(t)||e.startsWith(zt("port-")))}say(t){const e=this.folder.add(t);if(e)this.onFailure(e);return e===void 0}claim(t){const e=t.map(zt);const s=e.every(n=>this.say(n))&&
!this.others().some(({text:n})=>e.includes(n));if(!s)for(const n of e)this.folder.remove(n);return s}waitTexts(){return this.keys.map(t=>`waits_${this.waitingSince??0}_${t}`)}goesFirst(t,e){const{waitingSince:s,
ended:n}=this;if(s!==void 0){return e<s||e===s&&t<this.folder.run}const r=Cr*n.ms/Math.max(1,n.tests);return n.tests===0||Date.now()-e>Math.min(Us.most,Math.max(Us.least,r))}};function _s(i){const t=i.
about(`The folder in which runs take turns on the GPUs, ${Ns()}, cannot be used`);return(0,y.z3)("write-failed",t,{hint:`Let all users write to it, or name another one in ${Ls}.`})}async function kr({
devices:i},{mark:t},e){const s=await he.open(t);if(s instanceof h.HR)return new h.g7([_s(s)]);const n=new Pr(s,i.map(z),(0,ks.c)(),r=>{e(_s(r))});return{turns:n,close:()=>{s.close()}}};const Lr=1e4;class Nr{mark;owners=new Map(
(0,dt.Uj)().map(t=>[t,[]]));running=new Set;bySession=new Map;byNumber=new Map;variable;count=0;constructor(t){this.mark=t;this.variable=`CMAKE_RIG_TEST_${t}`}begin(t){const e=String(++this.count);const s={
isSpared:t,variables:{[this.variable]:e}};this.running.add(s);this.byNumber.set(e,s);return s}started(t,e){this.bySession.set(e,t)}processesOf(t){this.scan();return[...this.owners].flatMap(([e,s])=>s.
length===1&&s[0]===t?e:[])}async end(t,e){this.scan();this.running.delete(t);const s=Date.now()+Lr;while(this.killThoseOf(t)&&Date.now()<s){await(0,hs.setTimeout)(5);this.scan()}this.bySession.delete(
e??0);if(!t.isSpared)this.byNumber.delete(t.variables[this.variable]??"")}killThoseOf(t){const e=n=>!n.isSpared&&!this.running.has(n);let s=false;for(const[n,r]of this.owners){if(!r.includes(t)||!r.every(
e)||!(0,dt.Wv)(n)?.isAlive)continue;if((0,$.CD)(()=>process.kill(n,"SIGKILL")))s=true}return s}scan(){const t=this.owners;this.owners=new Map;for(const e of(0,dt.Uj)()){this.owners.set(e,t.get(e)??this.
ownersOf(e,t))}}ownersOf(t,e){const s=(0,dt.Wv)(t);const n=s&&this.bySession.get(s.session);if(n)return[n];if(!s||s.parent===process.pid)return[];const r=this.owners.get(s.parent)??e.get(s.parent)??[];
if(r.length>0)return r;const o=(0,dt.aj)(t);if(o!==(0,dt.aj)(process.pid))return[];const a=this.byNumber.get((0,dt.Qn)(t,this.variable)??"");if(a)return[a];const c=(0,dt.Wv)(s.session)?.parent===process.
pid;return o===this.mark&&!c?[...this.running]:[]}};const Ur=2e4;const _r=65535;const Dr=1e4;class Fr{turns;own;pool;isParallel;inUse=new Set;last;constructor(t,e,s,n){this.turns=t;this.own=e;this.pool=
s;this.isParallel=n;this.last=e}take(){if(!this.isParallel&&this.tries(this.own))return this.own;for(let t=0;t<Dr;t++){this.last=this.last<_r?this.last+1:Ur;if(this.last>=this.pool.first&&this.last<=this.
pool.last)this.last=this.pool.last;else if(this.tries(this.last))return this.last}return void 0}giveBack(t){this.inUse.delete(t);this.turns.giveBackPort(t)}tries(t){if(this.inUse.has(t)||!this.turns.takePort(
t))return false;this.inUse.add(t);return true}};function xr(i,t){const[e,s]=[i.execution,t.execution];if(s.outcome==="lost"||e.outcome!=="failed"&&s.outcome!=="failed"){return i}const n=e.outcome==="f\
ailed"&&e.hasRun;const r=[...i.failedAttempts,...n?[e]:[]];if(s.outcome==="skipped"&&r.length>0)return i;return{execution:s,failedAttempts:[...r,...t.failedAttempts]}}class Gr{standings=new Map;repeating=new Map;on(t){
if(t.kind==="end")this.add(t)}hasFailed(t){return this.standings.get(t)?.execution.outcome==="failed"}resultOf(t){const e=this.standings.get(t);if(!e)return(0,E.Mr)(t,"lost","it never started");const{
outcome:s,reason:n,seconds:r,output:o,cause:a,command:c}=e.execution;const{failedAttempts:u}=e;return{name:(0,I.Gg)(t),id:t.id,outcome:s,reason:n,seconds:r,output:o,cause:a,command:c,failedAttempts:u}}add({
test:t,execution:e,willRepeat:s}){const n=this.repeating.get(t)??[];if(s){if(e.outcome==="failed")this.repeating.set(t,[...n,e]);return}this.repeating.delete(t);const[r,o]=[this.standings.get(t),{execution:e,
failedAttempts:n}];this.standings.set(t,r?xr(r,o):o)}}var Hr=f(4756);;class jr{gpus;seconds=0;uses=[];began;constructor(t){this.gpus=t}on(t){if(t.kind==="round")this.began??=H();if(t.kind!=="end"||!t.
execution.hasRun)return;const{test:e,held:s,execution:n}=t;this.seconds=H()-(this.began??0);for(const r of s.gpus){this.uses.push({test:(0,I.Gg)(e),gpu:r,share:s.share,start:(n.endedAt??H())-(this.began??
0)-n.seconds,seconds:n.seconds,hasFailed:n.outcome==="failed"})}}};function Br(i,t){const e=(0,mt.K7)(t,"taskset");return{masks:C(i),cores:de().availableParallelism(),processors:e?(0,dt.CN)():[],taskset:e}}
function Kr({jobs:i,demands:t}){const e=n=>n.test.properties.FIXTURES_CLEANUP!==void 0;const s=new Set(i.filter(n=>!e(n)).flatMap(({after:n})=>n.map(({test:r})=>r)));return({test:n,planned:r})=>r.source===
"default"||!t.usesGpu(r)||s.has(n)||n.properties.FIXTURES_SETUP!==void 0}function Wr(i,t,{listeners:e,...s},n){const{request:r,suite:o,hardware:a,plan:c,environment:u,workspace:l}=t;const{supervisor:d,
cancellation:w,scratch:S}=l;const R=i.settings.rendezvous?Number(o.variables.MASTER_PORT):NaN;const b=u.exports.filter(({shown:x})=>x===void 0).map(({name:x})=>x);const{turns:N}=s;const Z=Kr(c);return{
...s,isSpared:Z,scratch:S,suite:o,hardware:a,supervisor:d,cancellation:w,inherited:o.variables,leftovers:c.jobs.every(Z)?void 0:new Nr(d.mark),args:r.args,demands:c.demands,pipes:new fi(S,d),ports:N&&
R>0?new Fr(N,R,i.config.ports,c.demands.isParallel):void 0,repeatSettings:{shell:process.env,inherited:o.variables,hidden:b},emit(x){for(const ot of e)ot.on(x)},backlog(){const x=n.backlog();return x&&
w.cutShort(x)}}}async function zr(i,{plan:t,request:e},s,n){const r=(0,Y.RZ)(async()=>new(await f.e(998).then(f.bind(f,5998))).FailurePlaces(i,e.build.folder));const o=new Set(t.jobs.map(({planned:c})=>c));
const a=[];for(const c of t.all.flatMap(u=>o.has(u)?u.tests:[])){const u=s.resultOf(c);const l=S=>u.outcome!=="passed"||!n.isExcused(c,S);const d={...u,failedAttempts:u.failedAttempts.filter(l)};const w=d.
outcome==="failed"?d:(0,E.s8)(d)&&d.failedAttempts[0];a.push(w?{...d,place:(await r()).placeOf(c,w.output)}:d)}return a}async function Vr({plan:i,hardware:t,environment:e,machine:s},n){const{vendor:r}=e.
target;const o=new Set(i.all.filter(c=>i.demands.usesGpu(c)).map(({id:c})=>c));const a=({id:c,outcome:u,reason:l})=>o.has(c)&&(u==="failed"||l===E.eI.itself);return r&&n.some(a)?Or(r,t.masks,s):[]}function Xr({
settings:i},{plan:t,hardware:{masks:e}},s){const{retries:n,"min-gpus":r}=i;const o=t.jobs.reduce((l,{planned:d})=>Math.max(l,ht(d)),1);const a=t.demands.gpus>0?Math.max(r,o):Infinity;const{leftOut:c,warnings:u}=Tr(
e,s?.heldByOthers()??new Set,a);return[new di({masks:e,retries:n,minGpus:r,largestNeed:o,busy:c}),u]}async function Ds(i,t,e,s){const{settings:n}=i;const{plan:r,workspace:o,environment:a,machine:c}=t;
const u=n.sanitizer&&De.find(n.sanitizer,a,c,o.scratch);if(u instanceof h.HR)return u;const l=Me.create(o.ownFolder);if(l instanceof h.HR)return l;(0,ii.keepHeapSmall)();const[d,w]=Xr(i,t,s);const S=new Gr;
const R=new jr(r.demands.gpuLabels);const b=[S,R,e];const N=Wr(i,t,{logs:l,turns:s,health:d,sanitizer:u,listeners:b},e);await wr({...r,retries:n.retries,batch:n.batch},S,N);const{reason:Z}=o.cancellation;
const x=Z?"":await o.lister.readCustomFiles("POST_TEST");if(typeof x==="string")e.on({kind:"message",text:x});const ot=await zr(i,t,S,d);const st=r.completed?.errors.length===0;return{results:ot,timeline:R,
diagnostics:[...Z?[Z]:[...await Vr(t,ot),...u?.findings(st)??[]],...x instanceof h.HR?[(0,y.z3)("bad-build",x.about("After the tests"))]:[],...w,...d.findings()],logFolder:l.keepAs((0,Hr.Az)(n.shard))}}
async function Jr(i,t,e){const{hardware:{masks:s},workspace:{supervisor:n,cancellation:r}}=t;if(s.ids.length===0&&!i.settings.rendezvous){return Ds(i,t,e,void 0)}const o=await kr(s,n,a=>{r.cancel(a)});
if(o instanceof h.HR)return o;return Ds(i,t,e,o.turns).finally(()=>{o.close()})}var pe=f(9628);var Yr=f(4923);;const wt={variables:"variables.json",facts:"facts.txt",filesRead:"files-read.txt",propertyCalls:"\
property-calls.txt"};const Vt=i=>(0,Yr.ce)(i).replaceAll("@","\\@");const Rt=(...i)=>Vt((0,$.sq)(m().join(...i)));function Fs({lockFile:i},t){if(!i)return t;const e=s=>`file(LOCK ${Rt(i)} ${s} RESULT_\
VARIABLE rig_ignored)
`;return e("GUARD PROCESS")+t+e("RELEASE")}function xs({folder:i}){const t="require('fs').writeFileSync(process.argv[1], JSON.stringify(process.env))";const e=[Rt(process.execPath),"-e",Vt(t),Rt(i,wt.
variables)];return`execute_process(COMMAND ${e.join(" ")} OUTPUT_QUIET ERROR_QUIET)
`}function Xt(i,t=""){const e=i.testFolders.map(n=>`subdirs(${Rt(n)})
`);const s='set(rig_spec "${CTEST_RESOURCE_SPEC_FILE}")\nunset(CTEST_RESOURCE_SPEC_FILE)\n';return Fs(i,e.join(""))+s+t}function Zr(i){const{folder:t}=i;return`function(rig_note_file)
  file(APPEND ${Rt(t,wt.filesRead)} "\${CMAKE_CURRENT_LIST_FILE}\\n")
endfunction()
variable_watch(CMAKE_CURRENT_LIST_DIR rig_note_file)
${Xt(i)}file(WRITE ${Rt(t,wt.facts)} "\${CMAKE_VERSION}\\n\${rig_spec}")
`}function Qr(i,t){return`function(add_test)
endfunction()
function(set_tests_properties)
  if(ARGV MATCHES ${Vt(t)})
    set(line "")
    math(EXPR last "\${ARGC} - 1")
    foreach(index RANGE \${last})
      string(HEX "\${ARGV\${index}}" word)
      set(line "\${line}\${word} ")
    endforeach()
    file(APPEND ${Rt(i.folder,wt.propertyCalls)} "\${line}\\n")
  endif()
endfunction()
${Xt(i)}`}function Gs(i,t,e){return`set_tests_properties(${Vt(i)} PROPERTIES ${t} ${Vt(e)})
`}function qr(i,t){const e=Rt(i.folder,"CTestCustom.cmake");const s=`foreach(command \${CTEST_CUSTOM_${t??""}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`;return`if(EXISTS "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
  set(rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
elseif(CMAKE_VERSION VERSION_LESS 4)
  file(GLOB_RECURSE rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.ctest")
else()
  set(rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.ctest")
endif()
foreach(rig_file \${rig_files})
  include("\${rig_file}")
endforeach()

cmake_policy(VERSION 3.20)
get_cmake_property(names VARIABLES)
list(FILTER names INCLUDE REGEX "^CTEST_CUSTOM_")
list(FILTER names EXCLUDE REGEX "_(PRE|POST)_TEST$")
file(WRITE ${e} "")
foreach(name \${names})
  file(APPEND ${e} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
${xs(i)}${t?Fs(i,s):""}`};class to{lister;args;first;machine;relisted=new Map;constructor(t,e,s,n){this.lister=t;this.args=e;this.first=s;this.machine=n}folderOf({properties:{WORKING_DIRECTORY:t}}){return t===
void 0?"":m().resolve(this.machine.cwd,t)}async commandOf(t){if(this.isOutOfDate(t)){const n=await this.listAgain(t);if(n)return n}const{command:e,missing:s}=this.lookUp(t);return e??new h.HR(`its pro\
gram ${s?`${(0,p.TL)(s.name)} `:""}was not found`)}lookUp(t){return this.relisted.get(t)??{command:t.command,missing:this.first.missing.get(t)}}isOutOfDate(t){if(je(t)&&!this.relisted.has(t))return true;
const{command:e,missing:s}=this.lookUp(t);if(e)return false;if(!s)return true;const n=r=>$.aq.isFile(m().resolve(this.folderOf(t),r));return s.places.some(n)||(0,mt.K7)(this.machine,s.name)!==void 0}async listAgain(t){
const e=this.first.tests.filter(c=>!c.command||je(c));const s=[...new Map([...e,t].map(c=>[c.name,c])).values()];const n=s.filter(je).map(c=>Gs(c.name,"WORKING_DIRECTORY",(0,$.sq)(this.folderOf(c))));
const r=await this.lister.list(this.args,n.join(""));if(r instanceof h.HR)return r;const[o,a]=[this.first,r].map(({tests:c})=>(0,Y.$z)(c,({name:u})=>u));for(const c of s){const u=a?.get(c.name)?.[o?.get(
c.name)?.indexOf(c)??0];this.relisted.set(c,{command:u?.command,missing:u&&r.missing.get(u)})}return void 0}}function je({properties:i}){return!m().isAbsolute(i.WORKING_DIRECTORY??"/")};const eo={TIMEOUT_SIGNAL_NAME:"\
3.27",TIMEOUT_SIGNAL_GRACE_PERIOD:"3.27",GENERATED_RESOURCE_SPEC_FILE:"3.28"};const Hs="cmake-rig-cleanup";function Be({filesRead:i},t){return i.some(e=>{const s=m().isAbsolute(e)?$.aq.read(e):void 0;
return s===void 0||t.test(s)})}async function so(i,t,e,s){if(e.includes("--interactive-debug-mode")||Be(t,/set\s*\(\s*"?ENV\{/i)){return i.variablesAfterReading(e)}return{...i.variables,CTEST_INTERACTIVE_DEBUG_MODE:"\
1",...s&&{CMAKE_CONFIG_TYPE:s}}}async function no(i,t,e){const s=Object.entries(eo).filter(([,o])=>(0,pe.Zy)(t.version,o)>=0).map(([o])=>o);const n=new Map;if(s.length===0||!Be(t,new RegExp(s.join("|"))))
return n;const r=await i.propertyCalls(e,s.join("|"));if(r instanceof h.HR)return r;for(const o of r){const a=o.indexOf("PROPERTIES");for(let c=a+1;c<o.length;c+=2){const[u="",l=""]=o.slice(c,c+2);if(!s.
includes(u))continue;const d=u==="TIMEOUT_SIGNAL_GRACE_PERIOD"?Number.parseFloat(l):l;for(const w of o.slice(0,a)){n.set(w,{...n.get(w),[u]:d})}}}return n}async function io(i,t,e,s){if(!Be(t,/NOT_AVAILABLE/))
return void 0;const n=await i.count(e);if(n instanceof h.HR)return n;if(n===t.tests.length)return void 0;const r=s?`in the configuration ${(0,p.TL)(s)}`:"without a configuration";return new h.HR(`${(0,
p.hS)(n-t.tests.length,"test")} cannot run ${r}. Name a configuration of the build in ctest-args, as in "-C Release"`)}async function ro(i,t,e){const s=t.filter(({properties:a})=>a.FIXTURES_CLEANUP&&a.
DEPENDS);if(s.length===0)return new Map;const n=s.map(({name:a})=>Gs(a,"LABELS",Hs));const r=await i.list([...e,"-L",Hs,"-FA",".*"],n.join(""));if(r instanceof h.HR)return r;const o=(0,Y.$z)(r.tests,({
name:a})=>a);return new Map([...o].map(([a,c])=>[a,c.flatMap(({properties:u})=>u.DEPENDS??[])]))}var js=f(977);;const oo=2e3;class ao{count=0;known=new Map;goal=this.step(void 0,[]);first;constructor(t){
this.first=this.stepsFor(t,this.goal)}searchAt(t){const e=Ke([...t,this.first],[]);const s=e.map(({id:r})=>r).sort().join();let n=this.known.get(s);if(!n){if(this.known.size>=oo)this.forgetAll();this.
known.set(s,n=new Jt(this,e,["end"]))}return n}forgetAll(){for(const t of this.known.values())t.following.length=0;this.known.clear()}step(t,e){return{id:this.count++,needs:t,next:e}}stepsFor(t,e){switch(t.
kind){case"byte":return this.step(t.accepts,[e]);case"start":case"end":return this.step(t.kind,[e]);case"sequence":return t.parts.reduceRight((s,n)=>this.stepsFor(n,s),e);case"choice":return this.step(
void 0,t.parts.map(s=>this.stepsFor(s,e)));case"?":return this.step(void 0,[this.stepsFor(t.part,e),e]);case"*":case"+":{const s=this.step(void 0,[e]);const n=this.stepsFor(t.part,s);s.next.push(n);return t.
kind==="*"?s:n}}}}function Ke(i,t){const e=new Set(i);for(const{needs:s,next:n}of e){const r=s===void 0||typeof s==="string"&&t.includes(s);if(r)for(const o of n)e.add(o)}return[...e]}class Jt{graph;steps;following=[];isFound;isSettled;constructor(t,e,s){
this.graph=t;this.steps=e;this.isSettled=e.includes(t.goal);this.isFound=Ke(e,s).includes(t.goal)}static of(t){const e=new ao(t);return new Jt(e,Ke([e.first],["start"]),["start","end"])}after(t,e=0,s=t.
length){let n=this;for(let r=e;r<s&&!n.isSettled;r++){const o=t[r]??0;n=n.following[o]??=n.afterByte(o)}return n}afterByte(t){const e=this.steps.filter(({needs:s})=>typeof s==="function"&&s(t));return this.
graph.searchAt(e.flatMap(({next:s})=>s))}};const co={CTestDetails:"3.21",CTestLabel:"3.22"};class uo{hiddenLine;searchOf;constructor(t){const e=r=>(0,pe.Zy)(t,r)>=0;this.searchOf=(0,Y.x)(r=>{const o=(0,
js.E)(r,e("3.27")?js.x:9);return o instanceof h.HR?o:Jt.of(o)});const s=Object.entries(co).flatMap(([r,o])=>e(o)?`<${r}>.*</${r}>`:[]);const n=s.length>0?this.searchOf(s.join("|")):void 0;this.hiddenLine=
n instanceof Jt?n:void 0}of({name:t,properties:e}){const s=[];for(const[n,r=[]]of[["PASS_REGULAR_EXPRESSION",e.PASS_REGULAR_EXPRESSION],["FAIL_REGULAR_EXPRESSION",e.FAIL_REGULAR_EXPRESSION],["SKIP_REG\
ULAR_EXPRESSION",e.SKIP_REGULAR_EXPRESSION],["TIMEOUT_AFTER_MATCH",e.TIMEOUT_AFTER_MATCH?.regex]]){for(const o of r){const a=this.searchOf(o);if(a instanceof h.HR){return new h.HR(`in ${n} of the test\
 ${(0,p.TL)(t)}, ${a.reason}`)}s.push({property:n,text:o,search:a})}}return s}};const We=i=>(t,e)=>t?t+i+e:e;const ze=i=>(t,e)=>t?e+i+t:e;const lo=new Map([["set",(i,t)=>t],["unset",()=>void 0],["stri\
ng_append",We("")],["string_prepend",ze("")],["path_list_append",We(m().delimiter)],["path_list_prepend",ze(m().delimiter)],["cmake_list_append",We(";")],["cmake_list_prepend",ze(";")]]);function fo({
properties:i},t,e){const s={};for(const a of i.ENVIRONMENT??[]){const[,c="",u]=/^([^=]*)(?:=([^]*))?$/.exec(a)??[];if(c)s[(0,$t.Ew)(process,c)]=u}const n=a=>(a in s?s:t)[a];const r=new Map;const o=a=>{
if(!r.has(a))return n(a);return r.get(a)??((0,pe.Zy)(e,"4.4")<0?n(a):void 0)};for(const a of i.ENVIRONMENT_MODIFICATION??[]){const[,c="",u="",l=""]=/^([^=]*)=([^:]*):([^]*)$/.exec(a)??[];const[d,w]=[(0,
$t.Ew)(process,c),lo.get(u)];if(u==="reset")r.delete(d);else if(w){r.set(d,w(o(d)??"",l))}else{return new h.HR(`its ENVIRONMENT_MODIFICATION has ${(0,p.TL)(a)}, which is not NAME=operation:value with \
an operation that CMake knows`)}}return{...s,...Object.fromEntries(r)}};function ho({interactiveMode:i},t){return[...t?["-C",t]:[],...i?["--interactive-debug-mode",i]:[]]}const Bs=({filters:i})=>i.flatMap(
({words:t})=>t);async function po(i,t,e){const s=/Multi-Config|Visual Studio|Xcode/.test(t.get("CMAKE_GENERATOR")??"");const n=s?t.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[];const r=new Map;for(const u of n){
const l=await i.list([...Bs(e),"-C",u]);r.set(u,l instanceof h.HR?Infinity:l.tests.filter(({command:d})=>!d).length)}const o=Math.min(...r.values());const[a,...c]=n.filter(u=>r.get(u)===o);if(a===void 0||
c.length===0)return a;return new h.HR(`it is not clear which of ${(0,p.KE)([a,...c])} to test. Name one in ctest-args, as in "-C ${a}"`)}function mo({tests:i,version:t},e){const s=e.filters.find(({since:r="\
0"})=>(0,pe.Zy)(t,r)<0);if(s){return new h.HR(`${s.name} needs CTest ${s.since??""}, and this is ${t}`)}if(i.length===0){return new h.HR(`it has no tests${e.filterText&&` that ${e.filterText} selects`}`)}
const n=i.every(({properties:r})=>r.DISABLED);return e.needsEnabledTest&&n?new h.HR("all its tests are disabled"):void 0}function go(i,t){for(const e of i){const s=e.properties.DISABLED?[]:t.of(e);if(s instanceof
h.HR)return s}return void 0}function Eo(i,{start:t,args:e}){const s=e.specFile??(i.specFile&&m().resolve(t,i.specFile));const n=En(i.tests,Boolean(s))??(s?Qe(s):void 0);if(n instanceof h.HR||e.specFile)
return n;if(!i.tests.some(ve))return void 0;const r=i.tests.some(({properties:o})=>o.GENERATED_RESOURCE_SPEC_FILE);return r?new Map:n}function Ks({start:i,args:t},e){const s=o=>$.aq.read(m().join(i,o));
const n=s("CTestConfiguration.ini")??s("DartConfiguration.tcl")??"";const r=[...n.split("\n"),...t.overwrites].findLast(o=>o.split(/[:=]/,1)[0]===e);return Number.parseInt(r?.slice(e.length+1)??"",10)||
0}async function So(i,t){const{build:e,start:s,args:n,mayRunInParts:r}=t;const o=(0,G.x)(e);const a=n.configuration??await po(i,o,n);if(a instanceof h.HR)return a;const c=ho(n,a);const u=[...c,...Bs(n)];
const l=await i.listWithNotes(u);if(l instanceof h.HR)return l;const{tests:d}=l;const w=await so(i,l,c,a);if(w instanceof h.HR)return w;const S=await no(i,l,c);if(S instanceof h.HR)return S;for(const{
name:Z,properties:x}of d)Object.assign(x,S.get(Z));const R=await ro(i,r?d:[],c);if(R instanceof h.HR)return R;const b=new uo(l.version);const N=await io(i,l,u,a)??mo(l,n)??go(d,b)??Eo(l,t);if(N instanceof
h.HR)return N;return{tests:d,commands:new to(i,u,l,{...(0,mt.g8)(s),variables:w}),patterns:b,cleanupDepends:R,variables:w,ownVariablesOf:Z=>fo(Z,w,l.version),configuration:a??o.get("CMAKE_BUILD_TYPE")??
"",spec:N,timeout:n.timeout>0?n.timeout:Ks(t,"TimeOut"),testLoad:n.testLoad??Ks(t,"TestLoad")}};class wo{reason;controller=new AbortController;listeners=new Set;get signal(){return this.controller.signal}cancel(t){
this.reason??=t;this.controller.abort("the run was cancelled");for(const e of this.listeners)e()}catchSignals(){return(0,ls.Pf)(["SIGINT","SIGTERM","SIGHUP"],()=>{this.cancel((0,y.z3)("tests-lost","Th\
e run was cancelled."))})}cutShort(t){return new Promise(e=>{void this.during(t,e).then(e)})}async during(t,e){if(this.reason)e();this.listeners.add(e);const s=await t;this.listeners.delete(e);return s}}
var Ve=f(3866);var Xe=f(2395);;const Ro=["CTestCustom.cmake","CTestCustom.ctest"];const Ws="listing.log";const zs="hooks.cmake";const To=/^Could not find executable (.*)\r?\nLooked in the following places:\r?\n((?:(?!Could not find executable ).+\r?\n)*)/gm;
function Oo(i,t){const e=Array.from(t.matchAll(To),([,n="",r=""])=>({name:n,places:(0,Y.Am)(r.trim().split(/\r?\n/))}));const s=i.filter(({command:n})=>!n);if(e.length!==s.length)return new Map;return new Map(
s.map((n,r)=>[n,e[r]]))}class yo{setup;variables;latest=Promise.resolve();constructor(t){this.setup=t;this.variables=t.variables}async readCustomFiles(t){const{ctest:e,start:s,folder:n,supervisor:r,variables:o,
stopSignal:a}=this.setup;if(!Ro.some(w=>$.aq.isFile(m().join(s,w))))return"";const c=this.write(zs,qr(this.setup,t));if(c)return c;const u=m().join(m().dirname($.aq.realPath(e)),"cmake");const l=["-P",
m().join(n,zs)];const d=await r.capture(u,l,{cwd:s,variables:o,stopSignal:a});if(d.status!==0){const w=t?`, or a command of CTEST_CUSTOM_${t},`:"";return new h.HR(`its CTestCustom file${w} failed: ${(0,
Xe.N)({...d,stderr:d.stdout.slice(-1e3)+d.stderr})}`)}this.variables=this.takeVariables()??o;return d.stdout+d.stderr}list(t,e=""){const s=this.latest.then(()=>this.listWith(Xt(this.setup,e),t));this.
latest=s;return s}async listWithNotes(t){const e=await this.listWith(Zr(this.setup),t);if(e instanceof h.HR)return e;const[s="",n]=this.take(wt.facts).split(/\r?\n/);const r=(0,Y.Am)(this.take(wt.filesRead).
split(/\r?\n/)).filter(o=>o!==""&&m().resolve(this.setup.folder,o)!==m().join(this.setup.folder,Ve.sX));return{...e,version:s,specFile:n||void 0,filesRead:r}}async variablesAfterReading(t){const e=await this.
ask(Xt(this.setup,xs(this.setup)),["-N",...t]);if(e instanceof h.HR)return e;return this.takeVariables()??new h.HR("its test files set variables with which Node cannot start")}async count(t){const e=await this.
ask(Xt(this.setup),["-N",...t]);return e instanceof h.HR?e:Number(/^Total Tests: (\d+)/m.exec(e.stdout)?.[1])}async propertyCalls(t,e){const s=await this.ask(Qr(this.setup,e),["-N",...t]);if(s instanceof
h.HR)return s;const n=this.take(wt.propertyCalls).match(/.+(?= \r?$)/gm)??[];return n.map(r=>r.split(" ").map(o=>Buffer.from(o,"hex").toString()))}async listWith(t,e){const s=await this.ask(t,["--show\
-only=json-v1","--output-log",Ws,...e]);const n=s instanceof h.HR?s:(0,I._S)(s.stdout);return n instanceof h.HR?n:{tests:n,missing:Oo(n,this.take(Ws))}}async ask(t,e){const{ctest:s,folder:n,supervisor:r,
stopSignal:o}=this.setup;const a={cwd:n,variables:this.variables,stopSignal:o};const c=this.write(Ve.sX,t)??await r.capture(s,e,a);return c instanceof h.HR||c.status===0?c:new h.HR(`ctest cannot list \
the tests: ${(0,Xe.N)(c)}`)}write(t,e){return(0,$.z3)(()=>{(0,v.hV)(this.setup.folder,{[t]:e});return void 0})}take(t){const e=m().join(this.setup.folder,t);const s=$.aq.read(e)??"";(0,v.nM)(e);return s}takeVariables(){
const t=this.take(wt.variables);return t.endsWith("}")?(0,$t.VZ)(JSON.parse(t)):void 0}};async function $o(i,t){const e=(0,Ve.NF)(i);if(e instanceof h.HR)return e;const s=(0,mt.K7)(t,"ctest");if(!s)return Xe.
E;const n=ai(i);if(n instanceof h.HR)return n;const r=(0,$.z3)(v.DW);if(r instanceof h.HR)return r;const o=new wo;const a=o.catchSignals();const c=await ks.D.ofDaemons();const u=(e.length===1?e[0]:void 0)??
i;const l=new yo({ctest:s,start:u,testFolders:e,supervisor:c,folder:r,lockFile:ci(n),variables:t.variables,stopSignal:o.signal});const d=async()=>{await c.close();(0,$.CD)(()=>{(0,v.v$)(r)});a()};return{
testFolders:e,start:u,ownFolder:n,scratch:r,supervisor:c,cancellation:o,lister:l,close:d}}var Vs=f(9213);;function Je(i,t){const e=i instanceof h.g7?i.findings:[(0,y.z3)("bad-build",i.about(t))];return(0,
U.EI)({diagnostics:e})}async function vo({settings:i},t,{lister:e,start:s},n){const r=i["dry-run"]?await e.readCustomFiles():(0,as.makeJunitFolder)(t)??await e.readCustomFiles("PRE_TEST");if(r instanceof
h.HR)return r;n.printText(r);const o=i.shard.count>1||i.retries>0||i["rerun-failed"];return So(e,{build:t.build.folder,start:s,args:t.args,mayRunInParts:o})}async function bo(i,t,e){const{root:s,cwd:n,
settings:r}=i;const o=await(0,as.readTestRequest)(n,r);if(o instanceof h.HR)return{report:Je(o,"test")};const{build:a,args:c,junitFile:u}=o;const l=r.archive?await(await Promise.all([f.e(6),f.e(382),f.
e(697),f.e(505)]).then(f.bind(f,3505))).unpack(i,r.archive,o):void 0;if(l instanceof h.HR)return{report:Je(l,a.label)};e(()=>l?.close());const[d,w,{timings:S,diagnostics:R}]=await Promise.all([(0,Vs.z)(
i,{buildCache:(0,G.x)(a.folder),variables:o.variables}),(0,$e.b$)(s,o.ownFiles),Gn(n,r.timings,r.shard.count>1?u:void 0)]);if(!d.ready)return d;const b=[...w.diagnostics,...R,...d.report.diagnostics];
const N=(...Zt)=>{const Ye=t.listsEnvironment?d.report.listings:[];return{...d,report:(0,U.kg)([...Zt,(0,U.EI)({diagnostics:b,listings:Ye})])}};const Z=Zt=>N(Je(Zt,a.label));const{environment:x}=d.ready;
const ot={...(0,mt.g8)(n),variables:(0,Vs.j)(x,o.variables)};const st={...ot.variables,...O(x.target)};const ct={...ot,variables:l?.adjust(st)??st};const Et=await $o(a.folder,ct);if(Et instanceof h.HR)
return Z(Et);e(()=>Et.close());const Tt=new Q(c.verbosity==="quiet"?void 0:t.log,c.logFile);const gt=Tt.failure??await vo(i,o,Et,Tt);if(gt instanceof h.HR)return Z(gt);const Ut=(0,$e.Jj)(w,a.folder,gt,
c,r.sanitizer);const Ot={request:o,suite:gt,timings:S,provenance:Ut,hardware:Br(x.target,ct)};const nt=ei(i,Ot);if(nt instanceof h.HR)return Z(nt);if(r["dry-run"])return{...N(lt(nt,gt)),needs:tt(nt)};
const vt={...Ot,plan:nt,environment:x,workspace:Et,machine:ot};const _t=new qt(Tt,c.verbosity,nt.demands.gpuLabels);const bt=await Jr(i,vt,_t).finally(()=>{_t.close()});if(bt instanceof h.HR)return Z(
bt);b.push(...Tt.failure?.findings??[],...l?.noticesFor(bt.results)??[]);const{report:Yt,junit:me}=cn(i,vt,bt,b);const ge=(0,si.U)(u,me);if(ge)return N(Yt,(0,U.EI)({diagnostics:[ge]}));return{...N(Yt,
(0,U.EI)({notes:[`JUnit report: ${u}`]})),junitFile:u}}async function Ao(i,t){const e=[];try{return await bo(i,t,s=>e.unshift(s))}finally{for(const s of e)await s()}}var Xs=f(8760);;async function Mo(i,t){
const e=t.format==="json"?process.stderr:process.stdout;const{report:s,ready:n,needs:r}=await Ao(i,{listsEnvironment:t.verbose,log:{stream:e,escape:Xs.zB}});if(n)(0,v.v$)(n.folder);return(0,Xs.Y_)(s,t,
{tests:r})}}),5481:(function(ut,B,f){f.d(B,{x:function(){return M}});var G=f(6760);var y=f.n(G);var h=f(1650);function M(K,L=/./){const z=h.aq.read(y().join(K,"CMakeCache.txt"))??"";const C=[...z.matchAll(
/^(?![#/])"?(.+?)"?:([A-Z]+)=(.*?)\r?$/gm)];return new Map(C.flatMap(([,T="",O="",p=""])=>L.test(O)?[[T,p]]:[]))}}),977:(function(ut,B,f){f.d(B,{E:function(){return z},x:function(){return h}});var G=f(
3342);var y=f(5324);const h=31;function M(C){if(C.kind==="sequence")return C.parts.every(M);if(C.kind==="choice")return C.parts.some(M);return C.kind!=="byte"&&C.kind!=="+"}function K(C){return C==="*"||
C==="+"||C==="?"}class L{text;mostGroups;offset=0;groups=0;constructor(T,O){this.text=T;this.mostGroups=O}parse(){const T=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return T}choice(){
const T=[this.sequence()];while(this.skip("|"))T.push(this.sequence());return{kind:"choice",parts:T}}sequence(){const T=[];while(!["","|",")"].includes(this.peek()))T.push(this.repeated(this.atom()));
return{kind:"sequence",parts:T}}repeated(T){const O=this.peek();if(!K(O))return T;if(O!=="?"&&M(T))this.fail(`${O} repeats something that can be empty`);this.offset++;if(K(this.peek()))this.fail(`${this.
peek()} follows ${O}`);return{kind:O,part:T}}atom(){const T=this.next();if(K(T))this.fail(`${T} follows nothing`);if(T==="^")return{kind:"start"};if(T==="$")return{kind:"end"};if(T===".")return{kind:"\
byte",accepts:()=>true};if(T==="[")return this.set();if(T==="(")return this.group();const O=T==="\\"?this.next():T;if(O==="")this.fail("it ends with a backslash");const p=O.charCodeAt(0);return{kind:"\
byte",accepts:I=>I===p}}group(){if(++this.groups>this.mostGroups)this.fail(`it has more than ${this.mostGroups} groups`);const T=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return T}set(){
const T=this.skip("^");const O=new Set;if(this.peek()==="]"||this.peek()==="-")O.add(this.next().charCodeAt(0));while(!this.skip("]")){const p=this.text.charCodeAt(this.offset-1);const I=this.next();if(I===
"")this.fail("a [ is not closed");if(I==="-"&&this.peek()!=="]"&&this.peek()!==""){const U=this.next().charCodeAt(0);if(U<p)this.fail("a range in [] runs backwards");for(let X=p+1;X<=U;X++)O.add(X)}else
O.add(I.charCodeAt(0))}return{kind:"byte",accepts:p=>O.has(p)!==T}}peek(){return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(T){const O=this.peek()===T;if(O)this.offset++;
return O}fail(T){throw new G.mB(T,this.offset)}}function z(C,T=h){const O=Buffer.from(C).toString("latin1");const p=(0,G.H2)(()=>new L(O,T).parse());return p instanceof G.HR?new G.HR(`${(0,y.TL)(C)} i\
s not a regular expression of CMake, because ${p.reason}`):p}}),5828:(function(ut,B,f){f.d(B,{L:function(){return lt}});var G=f(968);var y=f(8406);var h=f(2869);var M=f(5324);var K=f(8850);const L=10;
const z=3;const C=500;function T(_,m){return _.filter(V=>V.outcome===m)}function O({name:_,reason:m,output:V,place:$,command:v,failedAttempts:k}){const W=k.length>0?` ${k.length+1} times`:"";const D=`${(0,
M.ml)(_,C)} failed${W}: ${m.replace(/\.$/,"")}.`;return(0,h.z3)("test-failed",D,{...$,test:_,output:(0,y.pJ)(V),command:v})}function p(_){return[...(0,G.$z)(_,m=>m.cause??m).values()].flatMap(m=>{const[
V,...$]=m;if(!V||m.length<z)return m.map(O);const v=(0,M.KE)($.map(({name:k})=>(0,M.ml)(k,C)),5);return{...O(V),hint:`${$.length} more tests failed in the same way: ${v}.`}})}function I({name:_,place:m,
failedAttempts:V}){const{reason:$="",output:v=""}=V[0]??{};const k=`${_} passed only at attempt ${V.length+1}. At first it failed: ${$}.`;return(0,h.$e)("test-flaky",k,{...m,test:_,output:(0,y.pJ)(v)})}
function U(_){if(_.length===0)return[];const m=(0,M.KE)(_.map(({name:V,reason:$})=>`${V} (${$})`));return[(0,h.z3)("tests-lost",`There is no result for ${(0,M.hS)(_.length,"test")}: ${m}.`)]}function X(_){
const m=(v,k)=>({title:v,columns:["Test","Why"],rows:T(_,k).map(({name:W,reason:D})=>[W,D])});const V=_.filter(y.s8).map(({name:v,failedAttempts:k})=>[v,String(k.length+1)]);const $=_.filter(({outcome:v,
seconds:k})=>v!=="skipped"&&k>0).sort((v,k)=>k.seconds-v.seconds).slice(0,L).map(({name:v,seconds:k})=>[v,k.toFixed(2)]);return[m("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempt\
s"],rows:V},{title:"Slowest tests",columns:["Test","Seconds"],rows:$},m("Skipped tests","skipped")].filter(({rows:v})=>v.length>0)}function tt(_){const m=$=>T(_,$).length;const V=_.filter(y.s8).length;
return[`${m("passed")} passed${V>0?` (${V} of them flaky)`:""}`,`${m("failed")} failed`,`${m("skipped")} skipped`,...m("lost")>0?[`${m("lost")} without a result`]:[]].join(", ")}function lt(_,m){return(0,
K.EI)({diagnostics:[...U(T(m,"lost")),...p(T(m,"failed")),...m.filter(y.s8).map(I)],notes:[`${_}: ${tt(m)}.`],listings:X(m)})}}),8605:(function(ut,B,f){f.r(B);f.d(B,{makeJunitFolder:function(){return se},
readTestRequest:function(){return ht},withdrawOldReport:function(){return ne}});var G=f(8161);var y=f.n(G);var h=f(6760);var M=f.n(h);var K=f(2869);var L=f(3342);var z=f(4768);var C=f(5552);var T=f(1650);
var O=f(8655);var p=f(6092);var I=f(4756);var U=f(3840);var X=f(7162);var tt=f(3866);var lt=f(5995);var _=f(977);var m=f(5324);;const V=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;const $=24*
3600*1e3;function v(g,E){const P=/^\d\d?:\d\d/.test(g)?Date.parse(`${E.toDateString()} ${g}`):NaN;return P-Math.floor((P-E.getTime())/$)*$}const k=g=>g;const W=(g,E)=>M().resolve(E,g);const D=g=>{const E=(0,
_.E)(g);return E instanceof L.HR?E:g.replace(/^-/,"\\-")};function J(g,E){return P=>g.test(P)?P:new L.HR(`${(0,m.TL)(P)} is not ${E}`)}const Q=J(/^\d+$/,"a whole number");const H=(g,E)=>/^[\d,]+$/.test(
g)||!T.aq.isFile(M().resolve(E,g))?J(/^[\d,]+$/,"a list of test numbers, or a file that has one")(g,E):W(g,E);const St=g=>Number.isNaN(v(g,new Date))?new L.HR(`${(0,m.TL)(g)} is not a time of day, suc\
h as 7:00:00 or 7:00:00 -0400`):g;const Dt=[{names:["--tests-regex","-R"],value:D},{names:["--exclude-regex","-E"],value:D},{names:["--label-regex","-L"],value:D},{names:["--label-exclude","-LE"],value:D},
{names:["--fixture-exclude-any","-FA"],value:D},{names:["--fixture-exclude-setup","-FS"],value:D},{names:["--fixture-exclude-cleanup","-FC"],value:D},{names:["--tests-from-file"],value:W,since:"3.29"},
{names:["--exclude-from-file"],value:W,since:"3.29"},{names:["--tests-information","-I"],value:H},{names:["--union","-U"],value:k,bare:"ON"}];const Mt=[{names:["--build-config","-C"],value:k},{names:[
"--parallel","-j"],value:J(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:W},{names:["--timeout"],value:J(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-ti\
me"],value:St},{names:["--test-load"],value:Q},{names:["--repeat"],value:J(V,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:J(/^[1-9]\d*$/,"a whole \
number from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:Q},{names:["--interactive-debug-mode"],value:k},{names:["--overwrite"],value:J(/=/,
"of the form Name=value")},{names:["--no-tests"],value:J(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:[
"--output-log","-O"],value:W},{names:["--output-junit"],value:W}];const ft=(g,E={})=>g.split(/\s+/).map(P=>({...E,names:[P]}));const Ee=[...ft(`--output-on-failure --debug --no-label-summary --no-subp\
roject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...ft(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:k})];const Se=[...ft("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...ft("--test-dir\
 --build-dir --source-dir",{refusal:"build-dir names the build"}),...ft("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...ft("-N --show-only",{refusal:"it runs no tests\
. cmake-rig's own option dry-run lists them"}),...ft(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...ft("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig doe\
s not run a dashboard"})];const Qt=new Map([...Dt.map(g=>({...g,isFilter:true})),...Mt,...Ee,...Se].flatMap(g=>g.names.map(E=>[E,g])));function we(g,E,P){const[,A=g,et]=/^(-j)(\d+)$/.exec(g)??/^(-[^=]+)=([^]*)$/.
exec(g)??[];const F=Qt.get(A);if(!F){const yt=A.startsWith("--")?(0,m.kp)(A,Qt.keys()):void 0;return new L.HR(`${(0,m.TL)(g)} is not a flag of CTest that cmake-rig knows`,yt)}if(F.refusal)return new L.
HR(`${A} cannot be used, as ${F.refusal}`);const[q=A]=F.names;if(!F.value){return et===void 0?{...F,name:q,value:"",typed:[g],words:[q]}:new L.HR(`${A} takes no value`)}const it=F.bare!==void 0&&(E[0]?.
startsWith("-")??true);const rt=et??(it?F.bare:E.shift());if(rt===void 0)return new L.HR(`${A} needs a value`);const pt=F.value(rt,P);if(pt instanceof L.HR)return new L.HR(`${A}: ${pt.reason}`);return{
...F,name:q,value:pt,typed:[A,rt],words:[q,pt]}}function qt(g,E){const P=[...g];const A=[];let et;for(let F=P.shift();F!==void 0&&F!=="--";F=P.shift()){const q=we(F,P,E);if(q instanceof L.HR)et??=q;else
A.push(q)}return{flags:A,forTests:P,problem:et}};function Y(g,E){if(g===void 0||!/^\d*$/.test(g))return void 0;return g===""?Math.max(2,E):Number(g)||Infinity}function te(g){const[,E,P]=V.exec(g??"")??
[];return E?{mode:E,times:Number(P)}:void 0}function Re(g){return g===void 0?void 0:Number(g)}function It({flags:g},E){return g.findLast(P=>P.name===E)?.value}function Ft(g,E){const P=et=>It(g,et)!==void 0;
if(P("--quiet"))return"quiet";if(P("--verbose"))return"verbose";const A=/^(?:1|on|yes|true|y)$/i.test(E.CTEST_PROGRESS_OUTPUT??"");return P("--progress")||A?"progress":"normal"}function Te(g,E,P){const A=rt=>It(
g,rt);const et=g.flags.filter(({isFilter:rt})=>rt);const[F,q]=[A("--stop-time"),A("--repeat-until-fail")];const it=A("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:et,
filterText:et.flatMap(({typed:rt})=>rt.map(lt.ZL)).join(" "),configuration:A("--build-config")||void 0,interactiveMode:A("--interactive-debug-mode"),jobs:Y(A("--parallel"),P),inheritedJobs:Y(E.CTEST_PARALLEL_LEVEL?.
trim()||void 0,P),specFile:A("--resource-spec-file"),timeout:Number(A("--timeout")??0),stopTime:F===void 0?void 0:v(F,new Date),testLoad:Re(A("--test-load")),repeat:te(q===void 0?A("--repeat"):`until-\
fail:${q}`),stopsOnFailure:A("--stop-on-failure")!==void 0,randomSeed:A("--schedule-random")===void 0?void 0:it,overwrites:g.flags.filter(({name:rt})=>rt==="--overwrite").map(rt=>rt.value),forTests:g.
forTests,verbosity:Ft(g,E),needsEnabledTest:(A("--no-tests")??E.CTEST_NO_TESTS_ACTION)==="error",logFile:A("--output-log")}};const xt=g=>new L.g7([(0,K.z3)("bad-usage",g)]);function Oe({folder:g,preset:E},P){
const[A,et]=[qt(E?.args??[],g),qt(P["ctest-args"],g)];const F=(q,{problem:it})=>it&&xt(it.about(q));return{flags:[...A.flags,...et.flags],forTests:[...E?.forTests??[],...et.forTests],problem:F("preset",
A)??F("ctest-args",et)}}function ye(g,E){if(g["dry-run"]&&g.archive){return xt("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return T.aq.isFolder(E)?xt(`junit-file: ${E}\
 is a folder. Name a file in it.`):void 0}function ee(g){const E=M().dirname(g);const P=T.aq.list(E).filter(A=>A.endsWith(".xml"));return P.map(A=>M().join(E,A)).filter(U.vq)}function se({junitFile:g}){
const E=(0,T.z3)(()=>{(0,O.hV)(M().dirname(g),{})});return E instanceof L.HR?new L.g7([(0,K.z3)("write-failed",E.about("junit-file"))]):void 0}async function ht(g,E){const P=await(0,tt.w)(g,E);const A=P instanceof
L.HR?{folder:M().resolve(g,E["build-dir"]??C.PZ),label:""}:P;const et=Oe(A,E);const F=M().join(A.folder,"junit",`${(0,I.Az)(E.shard)}.xml`);const q=M().resolve(g,E["junit-file"]??It(et,"--output-junit")??
F);const it=await(0,X.t)(g,E.timings);const rt=E["rerun-failed"]?await(0,U.AB)(q):void 0;const pt=E["rerun-failed"]||it.includes(q);const yt=E["dry-run"]?void 0:await(0,U.ne)(q,pt);if(yt)return yt;if(P instanceof
L.HR)return P;const Gt=(0,p.VZ)({...process.env,...P.preset?.variables});const Ht=et.problem??ye(E,q);if(Ht)return Ht;const ie=Te(et,Gt,y().availableParallelism());const re=E["dry-run"]?{...ie,logFile:void 0}:
ie;const oe=[q,re.logFile,E.archive].flatMap(jt=>jt??[]);const ae=[...[A.folder,M().join(A.folder,"Testing"),...oe].map(jt=>M().resolve(g,jt)),...ee(q),...it];return{build:A,junitFile:q,args:re,variables:Gt,
ownFiles:ae,earlier:rt}}async function ne(g){await ht((0,z.r0)(g).cwd,g)}}),3117:(function(ut,B,f){f.d(B,{U:function(){return z},r:function(){return C}});var G=f(3589);var y=f(8866);const h=/^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm;
const M=/^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m;const K=/0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g;const L=10;function z(T){return Array.from(T.matchAll(h),([,O="",p,I])=>({file:O,line:Number(
p??I)}))}function C(T,O,p){const I=M.exec(p)?.[0]??p.trim().split("\n").slice(-L).join("\n");if(I==="")return void 0;const U=[T.name,(0,y.ZP)(T.command)??""].filter(({length:tt})=>tt>3);const X=U.reduce(
(tt,lt)=>tt.replaceAll(lt,""),I);return(0,G.o)(`${O}
${X.replace(K,"")}`,12)}}),4173:(function(ut,B,f){f.d(B,{Jj:function(){return m},QN:function(){return tt},b$:function(){return lt},q0:function(){return $},wm:function(){return V}});var G=f(3024);var y=f.
n(G);var h=f(6760);var M=f.n(h);var K=f(968);var L=f(5481);var z=f(2869);var C=f(3342);var T=f(4857);var O=f(3589);var p=f(1650);const I={bytes:1024*1024,files:2e3};const U={commit:"",changes:"",files:"",
diagnostics:[]};function X(v,k){const W=k.map(D=>{const J=M().resolve(v,D);const Q=p.aq.isFile(J)?(0,p.CD)(()=>y().statSync(J)):void 0;if(!Q)return"";const H=Q.size<=I.bytes&&k.length<=I.files;const St=H?
(0,p.CD)(()=>y().readFileSync(J)):void 0;return`${D} ${St?(0,O.o)(St,16):`${Q.size} ${Q.mtimeMs}`}
`});return(0,O.o)(W.join(""),16)}function tt(v){return(0,z.$e)("bad-report",v.about("Git cannot tell which commit this is"),{hint:"So reports are not checked against the commit."})}async function lt(v,k){
const W=H=>({...U,diagnostics:[tt(H)]});const D=await(0,T.D3)(v);if(D instanceof C.HR)return W(D);if(D==="")return U;const J=k.map(H=>M().relative(v,H)).filter(H=>H&&!(0,p.dr)(H));const Q=await(0,T.fS)(
v,J);if(Q instanceof C.HR)return W(Q);return{commit:D,changes:Q.diff.length>0?(0,O.o)(Q.diff,16):"",files:X(v,Q.untracked),diagnostics:[]}}function _({tests:v},k){const W=v.flatMap(({command:D=[],properties:{
WORKING_DIRECTORY:J=""}})=>D.filter(Q=>!Q.startsWith("-")).map(Q=>M().resolve(k,J,Q)));return X(k,(0,K.Am)(W).sort())}function m({commit:v,changes:k,files:W},D,J,{forTests:Q,filterText:H},St){const Dt=[
...(0,L.x)(D,/^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(([Mt])=>Mt!=="SITE");return{commit:v,changes:k,files:v?W:_(J,D),configuration:J.configuration,options:(0,O.o)(JSON.stringify([Dt,Q,St]),16),filters:H}}
function V(v,k){const W=[["commit","is of another commit"],["changes","was made with other uncommitted changes"],["configuration","is of another configuration"],["options","was made with other build o\
ptions, test arguments or another sanitizer"],["files",k.commit?"was made with other untracked files":"was made with other test programs"]];return W.find(([D])=>v[D]!==k[D])?.[1]}function $({commit:v,
changes:k,configuration:W,options:D,filters:J}){const Q=D?"no filter":"filters that were not recorded";return[(v?`commit ${v.slice(0,12)}`:"an unknown commit")+(k&&" with uncommitted changes"),...W?[`\
configuration ${W}`]:[],J?`the tests that ${J} selects`:Q].join(", ")}}),4884:(function(ut,B,f){f.d(B,{KY:function(){return z},bk:function(){return T},us:function(){return L}});var G=f(8522);var y=f.n(
G);var h=f(5324);var M=f(3589);const K=256*1024*1024;function L(O){return(0,M.o)(JSON.stringify(O),16)}function z(O){return(0,G.deflateRawSync)(JSON.stringify(O)).toString("base64")}function C(O){try{
const p=(0,G.inflateRawSync)(Buffer.from(O,"base64"),{maxOutputLength:K});return new Map(JSON.parse(p.toString()))}catch{return void 0}}function T(O,p){const[I,U]=[C(O.packedSplit),C(p.packedSplit)];if(!I||
!U)return"";const X=[...I.keys(),...U.keys()].find(_=>I.has(_)!==U.has(_));if(X!==void 0){const[_,m]=I.has(X)?[O,p]:[p,O];return`${_.file} knows the test ${(0,h.TL)(X)}, and ${m.file} does not.`}const[
tt,lt]=[...I].find(([_,m])=>U.get(_)!==m)??[];return tt===void 0?"":`${O.file} has the test ${(0,h.TL)(tt)} in shard ${String(lt)}, and ${p.file} has it in shard ${String(U.get(tt))}.`}}),2395:(function(ut,B,f){
f.d(B,{E:function(){return h},N:function(){return M}});var G=f(3342);var y=f(5324);const h=new G.HR("ctest is not on PATH. Install CMake 3.20 or later");function M({status:K,stderr:L}){const z=L.replace(
/^Errors while running CTest[^]*/m,"");const C=z.trim().replace(/\s+/g," ").replace(/\.$/,"");return(0,y.ml)(C,2e3)||`it exited with status ${String(K)}`}}),4857:(function(ut,B,f){f.d(B,{D3:function(){
return z},fS:function(){return T},mz:function(){return C}});var G=f(6760);var y=f.n(G);var h=f(3342);var M=f(1650);var K=f(9784);async function L(O,p){const I=[`--git-dir=${y().join(O,".git")}`,`--wor\
k-tree=${O}`];const{status:U,stdout:X,stderr:tt}=await(0,K.e)("git",[...I,...p],{cwd:O});if(U===0||U===1&&tt==="")return X;return new h.HR(tt.trim().split("\n",1).join("").replace(/\.$/,"")||"git fail\
ed")}async function z(O){if(!M.aq.exists(y().join(O,".git")))return"";const p=await L(O,["rev-parse","--verify","--quiet","HEAD"]);return p instanceof h.HR?p:p.toString().trim()}async function C(O){const p=await z(
O);return p instanceof h.HR?"":p}async function T(O,p){const I=["--",".",...p.map(tt=>`:(exclude,literal)${(0,M.sq)(tt)}`)];const[U,X]=await Promise.all([L(O,["diff-index","--patch","--full-index","--\
submodule=diff","HEAD",...I]),L(O,["ls-files","--others","--exclude-standard","-z",...I])]);if(U instanceof h.HR)return U;if(X instanceof h.HR)return X;return{diff:U,untracked:X.toString().split("\0").
filter(Boolean)}}}),6211:(function(ut,B,f){f.r(B);f.d(B,{collectLessOften:function(){return h},keepHeapSmall:function(){return M}});var G=f(8877);var y=f.n(G);function h(){y().setFlagsFromString("--se\
mi-space-growth-factor=16")}function M(){y().setFlagsFromString("--heap-growing-percent=30")}}),9784:(function(ut,B,f){f.d(B,{e:function(){return y}});var G=f(1260);async function y(h,M,{cwd:K,variables:L=process.
env,input:z}={}){const C=[];const T=[];try{const O=await(0,G.m)(`"${h}"`,[...M],{cwd:K,env:L,input:z===void 0?void 0:Buffer.from(z),silent:true,ignoreReturnCode:true,listeners:{stdout:p=>C.push(p),stderr:p=>T.
push(p)}});return{status:O,stdout:Buffer.concat(C),stderr:Buffer.concat(T).toString()}}catch{return{status:void 0,stdout:Buffer.alloc(0),stderr:`${h} cannot be started`}}}})};;
