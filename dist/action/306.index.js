"use strict";exports.id=306;exports.ids=[306];exports.modules={977:(function(K,x,t){t.d(x,{E:function(){return j},x:function(){return D}});var y=t(3342);var $=t(5324);const D=31;function c(v){if(v.kind==="sequence")
return v.parts.every(c);if(v.kind==="choice")return v.parts.some(c);return v.kind!=="byte"&&v.kind!=="+"}function P(v){return v==="*"||v==="+"||v==="?"}class b{text;mostGroups;offset=0;groups=0;constructor(n,o){
this.text=n;this.mostGroups=o}parse(){const n=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return n}choice(){const n=[this.sequence()];while(this.skip("|"))n.push(this.sequence());return{
kind:"choice",parts:n}}sequence(){const n=[];while(!["","|",")"].includes(this.peek()))n.push(this.repeated(this.atom()));return{kind:"sequence",parts:n}}repeated(n){const o=this.peek();if(!P(o))return n;
if(o!=="?"&&c(n))this.fail(`${o} repeats something that can be empty`);this.offset++;if(P(this.peek()))this.fail(`${this.peek()} follows ${o}`);return{kind:o,part:n}}atom(){const n=this.next();if(P(n))
this.fail(`${n} follows nothing`);if(n==="^")return{kind:"start"};if(n==="$")return{kind:"end"};if(n===".")return{kind:"byte",accepts:()=>true};if(n==="[")return this.set();if(n==="(")return this.group();
const o=n==="\\"?this.next():n;if(o==="")this.fail("it ends with a backslash");const u=o.charCodeAt(0);return{kind:"byte",accepts:a=>a===u}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const n=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return n}set(){const n=this.skip("^");const o=new Set;if(this.peek()==="]"||this.peek()==="\
-")o.add(this.next().charCodeAt(0));while(!this.skip("]")){const u=this.text.charCodeAt(this.offset-1);const a=this.next();if(a==="")this.fail("a [ is not closed");if(a==="-"&&this.peek()!=="]"&&this.
peek()!==""){const m=this.next().charCodeAt(0);if(m<u)this.fail("a range in [] runs backwards");for(let _=u+1;_<=m;_++)o.add(_)}else o.add(a.charCodeAt(0))}return{kind:"byte",accepts:u=>o.has(u)!==n}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(n){const o=this.peek()===n;if(o)this.offset++;return o}fail(n){throw new y.mB(n,this.offset)}}function j(v,n=D){
const o=Buffer.from(v).toString("latin1");const u=(0,y.H2)(()=>new b(o,n).parse());return u instanceof y.HR?new y.HR(`${(0,$.TL)(v)} is not a regular expression of CMake, because ${u.reason}`):u}}),5306:(function(K,x,t){
t.r(x);t.d(x,{makeJunitFolder:function(){return T},readTestRequest:function(){return L},withdrawOldReport:function(){return d}});var y=t(8161);var $=t.n(y);var D=t(6760);var c=t.n(D);var P=t(2869);var b=t(
3342);var j=t(6021);var v=t(5552);var n=t(1650);var o=t(8655);var u=t(6092);var a=t(2375);var m=t(3840);var _=t(7162);var F=t(3866);var W=t(8376);var I=t(9589);;function w(e,r){if(e===void 0||!/^\d*$/.
test(e))return void 0;return e===""?Math.max(2,r):Number(e)||Infinity}function C(e){const[,r,h]=I.yr.exec(e??"")??[];return r?{mode:r,times:Number(h)}:void 0}function S(e){return e===void 0?void 0:Number(
e)}function l({flags:e},r){return e.findLast(h=>h.name===r)?.value}function g(e,r){const h=M=>l(e,M)!==void 0;if(h("--quiet"))return"quiet";if(h("--verbose"))return"verbose";const i=/^(?:1|on|yes|true|y)$/i.
test(r.CTEST_PROGRESS_OUTPUT??"");return h("--progress")||i?"progress":"normal"}function O(e,r,h){const i=U=>l(e,U);const M=e.flags.filter(({isFilter:U})=>U);const[B,R]=[i("--stop-time"),i("--repeat-u\
ntil-fail")];const A=i("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:M,filterText:M.flatMap(({typed:U})=>U.map(W.ZL)).join(" "),configuration:i("--build-config")||void 0,
interactiveMode:i("--interactive-debug-mode"),jobs:w(i("--parallel"),h),inheritedJobs:w(r.CTEST_PARALLEL_LEVEL?.trim()||void 0,h),specFile:i("--resource-spec-file"),timeout:Number(i("--timeout")??0),stopTime:B===
void 0?Infinity:(0,I.f3)(B,new Date),testLoad:S(i("--test-load")),repeat:C(R===void 0?i("--repeat"):`until-fail:${R}`),stopsOnFailure:i("--stop-on-failure")!==void 0,randomSeed:i("--schedule-random")===
void 0?void 0:A,overwrites:e.flags.filter(({name:U})=>U==="--overwrite").map(U=>U.value),forTests:e.forTests,verbosity:g(e,r),needsEnabledTest:(i("--no-tests")??r.CTEST_NO_TESTS_ACTION)==="error",logFile:i(
"--output-log")}};const p=e=>new b.g7([(0,P.z3)("bad-usage",e)]);function s({folder:e,preset:r},h){const[i,M]=[(0,I.bQ)(r?.args??[],e),(0,I.bQ)(h["ctest-args"],e)];const B=(R,{problem:A})=>A&&p(A.about(
R));return{flags:[...i.flags,...M.flags],forTests:[...r?.forTests??[],...M.forTests],problem:B("preset",i)??B("ctest-args",M)}}function f(e,r){if(e["dry-run"]&&e.archive){return p("dry-run cannot be u\
sed with archive, since unpacking would replace build-dir.")}return n.aq.isFolder(r)?p(`junit-file: ${r} is a folder. Name a file in it.`):void 0}function E(e){const r=c().dirname(e);const h=n.aq.list(
r).filter(i=>i.endsWith(".xml"));return h.map(i=>c().join(r,i)).filter(m.vq)}function T({junitFile:e}){const r=(0,n.z3)(()=>{(0,o.hV)(c().dirname(e),{})});return r instanceof b.HR?new b.g7([(0,P.z3)("\
write-failed",r.about("junit-file"))]):void 0}async function L(e,r){const h=await(0,F.w)(e,r);const i=h instanceof b.HR?{folder:c().resolve(e,r["build-dir"]??v.PZ),label:""}:h;const M=s(i,r);const B=c().
join(i.folder,"junit",`${(0,a.Az)(r.shard)}.xml`);const R=c().resolve(e,r["junit-file"]??l(M,"--output-junit")??B);const A=await(0,_.t)(e,r.timings);const U=r["rerun-failed"]?await(0,m.AB)(R):void 0;const J=r["\
rerun-failed"]||A.includes(R);const k=r["dry-run"]?void 0:await(0,m.ne)(R,J);if(k)return k;if(h instanceof b.HR)return h;const z=(0,u.VZ)({...process.env,...h.preset?.variables});const G=M.problem??f(
r,R);if(G)return G;const H=O(M,z,$().availableParallelism());const Q=r["dry-run"]?void 0:H.logFile;const Z=Date.now()+(r["time-limit"]??Infinity)*1e3;const V={...H,logFile:Q,stopTime:Math.min(H.stopTime,
Z)};const X=[R,V.logFile,r.archive].flatMap(N=>N??[]);const Y=[...[i.folder,c().join(i.folder,"Testing"),...X].map(N=>c().resolve(e,N)),...E(R),...A];return{build:i,junitFile:R,args:V,variables:z,ownFiles:Y,
earlier:U}}async function d(e){await L((0,j.r0)(e).cwd,e)}}),4254:(function(K,x,t){t.d(x,{U:function(){return S}});var y=t(3024);var $=t.n(y);var D=t(6760);var c=t.n(D);var P=t(2869);var b=t(3342);var j=t(
5324);var v=t(1650);var n=t(2375);var o=t(8406);var u=t(6877);const a=32e3;const m=500;function _(l,g){const O=l.filter(([,p])=>p!==void 0).map(([p,s])=>`${g}  <property${(0,u.$v)({name:n.H3+p,value:(0,
j.ml)(String(s),a)})}/>
`);return O.length>0?`${g}<properties>
${O.join("")}${g}</properties>
`:""}const F=l=>`<system-out>${(0,u.X)(l)}</system-out>`;function W({outcome:l,reason:g,output:O}){const p=n.wK[l];if(!p)return[];const s=`<${p}${(0,u.$v)({message:g})}`;return[l==="skipped"?`${s}/>`:
`${s}>${(0,u.X)((0,o.pJ)(O))}</${p}>`]}function I(l){const{name:g,id:O,outcome:p,seconds:s,output:f,place:E,failedAttempts:T,cause:L,command:d,gpusNeeded:e}=l;const r=p==="passed"?"flakyFailure":"reru\
nFailure";const h=A=>`<${r}${(0,u.$v)({message:A.reason,time:A.seconds.toFixed(3)})}>${F(A.output)}</${r}>`;const i=[...W(l),...T.map(h),F(f)];const M=(0,u.$v)({name:(0,j.ml)(g,a),classname:O,time:Number(
s.toFixed(3)),file:E?.file,line:E?.line});const B=d&&d.length<=a?d:void 0;const R=_([["cause",L],["command",B],["gpus-needed",e]],"    ");return`  <testcase${M}>
${R}${i.map(A=>`    ${A}
`).join("")}  </testcase>
`}function w(l,g){const O=(0,u.$v)({name:`cmake-rig error ${g+1}`,classname:n.ZG,time:0});const p=(0,j.ml)(l,a);return`  <testcase${O}>
    <error${(0,u.$v)({message:p})}/>
  </testcase>
`}function C(l){const{provenance:g,shard:O,results:p,errors:s}=l;const f=d=>p.filter(e=>e.outcome===d).length;const E=(0,u.$v)({name:(0,n.Az)(O),tests:p.length+s.length,failures:f("failed"),errors:f("\
lost")+s.length,skipped:f("skipped"),time:p.reduce((d,e)=>d+e.seconds,0).toFixed(3)});const T=l.packedSplit.match(new RegExp(`.{1,${a}}`,"g"))??[];const L=[["split",l.split],...Object.entries(g),["sha\
rd",O.index],["shards",O.count],["merged",l.isMerged?"true":void 0],["tests",p.length],["gpus",l.gpus],["most-gpus",l.mostGpus],["seconds",l.seconds.toFixed(3)],...s.map(d=>["error",d]),...l.warnings.
map(({code:d,message:e})=>["warning",`${d}: ${e}`]),...T.map(d=>["packed-split",d])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${E}>
${_(L,"  ")}`}function S(l,g){const O=(0,v.z3)(()=>{$().mkdirSync(c().dirname(l),{recursive:true});$().writeFileSync(l,C(g));for(let p=0;p<g.results.length;p+=m){$().appendFileSync(l,g.results.slice(p,
p+m).map(I).join(""))}$().appendFileSync(l,`${g.errors.map(w).join("")}</testsuite>
`)});return O instanceof b.HR?(0,P.z3)("write-failed",O.about("junit-file")):void 0}}),3840:(function(K,x,t){t.d(x,{AB:function(){return n},ne:function(){return u},vq:function(){return o}});var y=t(2869);
var $=t(3342);var D=t(1650);var c=t(5962);var P=t(4254);var b=t(2375);var j=t(8655);const v="This report is out of date. A later run began, and did not get as far as its own report.";async function n(a){
if(!D.aq.isFile(a))return new $.HR("there is no such file");const m=await(0,c.t)(a);if(m instanceof $.HR)return m;return{...m,errors:m.errors.filter(_=>_!==v)}}function o(a){const m=D.aq.isFile(a)?(0,
D.CD)(()=>(0,D.H6)(a,1e3)):void 0;return m?.includes(`name="${b.H3}split"`)??false}async function u(a,m){if(!o(a)||!m&&(0,j.nM)(a))return void 0;const _=await n(a);if(_ instanceof $.HR)return void 0;const F=(0,
P.U)(a,{..._,errors:[..._.errors,v]});const W="The report of an earlier run is still there. Remove it, so that it cannot pass for this run.";return F&&new $.g7([(0,y.z3)(F.code,F.message,{hint:W})])}}),
9589:(function(K,x,t){t.d(x,{bQ:function(){return p},f3:function(){return n},yr:function(){return j}});var y=t(6760);var $=t.n(y);var D=t(977);var c=t(3342);var P=t(5324);var b=t(1650);const j=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const v=24*3600*1e3;function n(s,f){const E=/^\d\d?:\d\d/.test(s)?Date.parse(`${f.toDateString()} ${s}`):NaN;return E-Math.floor((E-f.getTime())/v)*v}const o=s=>s;const u=(s,f)=>$().resolve(f,s);const a=s=>{
const f=(0,D.E)(s);return f instanceof c.HR?f:s.replace(/^-/,"\\-")};function m(s,f){return E=>s.test(E)?E:new c.HR(`${(0,P.TL)(E)} is not ${f}`)}const _=m(/^\d+$/,"a whole number");const F=(s,f)=>/^[\d,]+$/.
test(s)||!b.aq.isFile($().resolve(f,s))?m(/^[\d,]+$/,"a list of test numbers, or a file that has one")(s,f):u(s,f);const W=s=>Number.isNaN(n(s,new Date))?new c.HR(`${(0,P.TL)(s)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):s;const I=[{names:["--tests-regex","-R"],value:a},{names:["--exclude-regex","-E"],value:a},{names:["--label-regex","-L"],value:a},{names:["--label-exclude","-LE"],value:a},
{names:["--fixture-exclude-any","-FA"],value:a},{names:["--fixture-exclude-setup","-FS"],value:a},{names:["--fixture-exclude-cleanup","-FC"],value:a},{names:["--tests-from-file"],value:u,since:"3.29"},
{names:["--exclude-from-file"],value:u,since:"3.29"},{names:["--tests-information","-I"],value:F},{names:["--union","-U"],value:o,bare:"ON"}];const w=[{names:["--build-config","-C"],value:o},{names:["\
--parallel","-j"],value:m(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:u},{names:["--timeout"],value:m(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-tim\
e"],value:W},{names:["--test-load"],value:_},{names:["--repeat"],value:m(j,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:m(/^[1-9]\d*$/,"a whole nu\
mber from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:_},{names:["--interactive-debug-mode"],value:o},{names:["--overwrite"],value:m(/=/,"o\
f the form Name=value")},{names:["--no-tests"],value:m(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:[
"--output-log","-O"],value:u},{names:["--output-junit"],value:u}];const C=(s,f={})=>s.split(/\s+/).map(E=>({...f,names:[E]}));const S=[...C(`--output-on-failure --debug --no-label-summary --no-subproj\
ect-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...C(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:o})];const l=[...C("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...C("--test-dir --\
build-dir --source-dir",{refusal:"build-dir names the build"}),...C("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...C("-N --show-only",{refusal:"it runs no tests. cma\
ke-rig's own option dry-run lists them"}),...C(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...C("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const g=new Map([...I.map(s=>({...s,isFilter:true})),...w,...S,...l].flatMap(s=>s.names.map(f=>[f,s])));function O(s,f,E){const[,T=s,L]=/^(-j)(\d+)$/.exec(s)??/^(-[^=]+)=([^]*)$/.
exec(s)??[];const d=g.get(T);if(!d){const M=T.startsWith("--")?(0,P.kp)(T,g.keys()):void 0;return new c.HR(`${(0,P.TL)(s)} is not a flag of CTest that cmake-rig knows`,M)}if(d.refusal)return new c.HR(
`${T} cannot be used, as ${d.refusal}`);const[e=T]=d.names;if(!d.value){return L===void 0?{...d,name:e,value:"",typed:[s],words:[e]}:new c.HR(`${T} takes no value`)}const r=d.bare!==void 0&&(f[0]?.startsWith(
"-")??true);const h=L??(r?d.bare:f.shift());if(h===void 0)return new c.HR(`${T} needs a value`);const i=d.value(h,E);if(i instanceof c.HR)return new c.HR(`${T}: ${i.reason}`);return{...d,name:e,value:i,
typed:[T,h],words:[e,i]}}function p(s,f){const E=[...s];const T=[];let L;for(let d=E.shift();d!==void 0&&d!=="--";d=E.shift()){const e=O(d,E,f);if(e instanceof c.HR)L??=e;else T.push(e)}return{flags:T,
forTests:E,problem:L}}})};;
