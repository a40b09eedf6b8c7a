"use strict";exports.id=306;exports.ids=[306];exports.modules={977:(function(K,B,t){t.d(B,{E:function(){return U},x:function(){return I}});var L=t(3342);var R=t(5324);const I=31;function u(p){if(p.kind==="sequence")
return p.parts.every(u);if(p.kind==="choice")return p.parts.some(u);return p.kind!=="byte"&&p.kind!=="+"}function $(p){return p==="*"||p==="+"||p==="?"}class b{text;mostGroups;offset=0;groups=0;constructor(n,o){
this.text=n;this.mostGroups=o}parse(){const n=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return n}choice(){const n=[this.sequence()];while(this.skip("|"))n.push(this.sequence());return{
kind:"choice",parts:n}}sequence(){const n=[];while(!["","|",")"].includes(this.peek()))n.push(this.repeated(this.atom()));return{kind:"sequence",parts:n}}repeated(n){const o=this.peek();if(!$(o))return n;
if(o!=="?"&&u(n))this.fail(`${o} repeats something that can be empty`);this.offset++;if($(this.peek()))this.fail(`${this.peek()} follows ${o}`);return{kind:o,part:n}}atom(){const n=this.next();if($(n))
this.fail(`${n} follows nothing`);if(n==="^")return{kind:"start"};if(n==="$")return{kind:"end"};if(n===".")return{kind:"byte",accepts:()=>true};if(n==="[")return this.set();if(n==="(")return this.group();
const o=n==="\\"?this.next():n;if(o==="")this.fail("it ends with a backslash");const a=o.charCodeAt(0);return{kind:"byte",accepts:h=>h===a}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const n=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return n}set(){const n=this.skip("^");const o=new Set;if(this.peek()==="]"||this.peek()==="\
-")o.add(this.next().charCodeAt(0));while(!this.skip("]")){const a=this.text.charCodeAt(this.offset-1);const h=this.next();if(h==="")this.fail("a [ is not closed");if(h==="-"&&this.peek()!=="]"&&this.
peek()!==""){const O=this.next().charCodeAt(0);if(O<a)this.fail("a range in [] runs backwards");for(let j=a+1;j<=O;j++)o.add(j)}else o.add(h.charCodeAt(0))}return{kind:"byte",accepts:a=>o.has(a)!==n}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(n){const o=this.peek()===n;if(o)this.offset++;return o}fail(n){throw new L.mB(n,this.offset)}}function U(p,n=I){
const o=Buffer.from(p).toString("latin1");const a=(0,L.H2)(()=>new b(o,n).parse());return a instanceof L.HR?new L.HR(`${(0,R.TL)(p)} is not a regular expression of CMake, because ${a.reason}`):a}}),5306:(function(K,B,t){
t.r(B);t.d(B,{makeJunitFolder:function(){return P},readTestRequest:function(){return F},withdrawOldReport:function(){return d}});var L=t(8161);var R=t.n(L);var I=t(6760);var u=t.n(I);var $=t(2869);var b=t(
3342);var U=t(6021);var p=t(5552);var n=t(1650);var o=t(8655);var a=t(6092);var h=t(2375);var O=t(3840);var j=t(7162);var E=t(3866);var _=t(8376);var M=t(9589);;function x(e,r){if(e===void 0||!/^\d*$/.
test(e))return void 0;return e===""?Math.max(2,r):Number(e)||Infinity}function y(e){const[,r,m]=M.yr.exec(e??"")??[];return r?{mode:r,times:Number(m)}:void 0}function w(e){return e===void 0?void 0:Number(
e)}function l({flags:e},r){return e.findLast(m=>m.name===r)?.value}function g(e,r){const m=D=>l(e,D)!==void 0;if(m("--quiet"))return"quiet";if(m("--verbose"))return"verbose";const i=/^(?:1|on|yes|true|y)$/i.
test(r.CTEST_PROGRESS_OUTPUT??"");return m("--progress")||i?"progress":"normal"}function T(e,r,m){const i=S=>l(e,S);const D=e.flags.filter(({isFilter:S})=>S);const[W,A]=[i("--stop-time"),i("--repeat-u\
ntil-fail")];const C=i("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:D,filterText:D.flatMap(({typed:S})=>S.map(_.ZL)).join(" "),configuration:i("--build-config")||void 0,
interactiveMode:i("--interactive-debug-mode"),jobs:x(i("--parallel"),m),inheritedJobs:x(r.CTEST_PARALLEL_LEVEL?.trim()||void 0,m),specFile:i("--resource-spec-file"),timeout:Number(i("--timeout")??0),stopTime:W===
void 0?Infinity:(0,M.f3)(W,new Date),testLoad:w(i("--test-load")),repeat:y(A===void 0?i("--repeat"):`until-fail:${A}`),stopsOnFailure:i("--stop-on-failure")!==void 0,randomSeed:i("--schedule-random")===
void 0?void 0:C,overwrites:e.flags.filter(({name:S})=>S==="--overwrite").map(S=>S.value),forTests:e.forTests,verbosity:g(e,r),needsEnabledTest:(i("--no-tests")??r.CTEST_NO_TESTS_ACTION)==="error",logFile:i(
"--output-log")}};const c=e=>new b.g7([(0,$.z3)("bad-usage",e)]);function s({folder:e,preset:r},m){const[i,D]=[(0,M.bQ)(r?.args??[],e),(0,M.bQ)(m["ctest-args"],e)];const W=(A,{problem:C})=>C&&c(C.about(
A));return{flags:[...i.flags,...D.flags],forTests:[...r?.forTests??[],...D.forTests],problem:W("preset",i)??W("ctest-args",D)}}function f(e,r){if(e["dry-run"]&&e.archive){return c("dry-run cannot be u\
sed with archive, since unpacking would replace build-dir.")}return n.aq.isFolder(r)?c(`junit-file: ${r} is a folder. Name a file in it.`):void 0}function v(e){const r=u().dirname(e);const m=n.aq.list(
r).filter(i=>i.endsWith(".xml"));return m.map(i=>u().join(r,i)).filter(O.vq)}function P({junitFile:e}){const r=(0,n.z3)(()=>{(0,o.hV)(u().dirname(e),{})});return r instanceof b.HR?new b.g7([(0,$.z3)("\
write-failed",r.about("junit-file"))]):void 0}async function F(e,r){const m=await(0,E.w)(e,r);const i=m instanceof b.HR?{folder:u().resolve(e,r["build-dir"]??p.PZ),label:""}:m;const D=s(i,r);const W=u().
join(i.folder,"junit",`${(0,h.Az)(r.shard)}.xml`);const A=u().resolve(e,r["junit-file"]??l(D,"--output-junit")??W);const C=await(0,j.t)(e,r.timings);const S=r["rerun-failed"]?await(0,O.AB)(A):void 0;const J=r["\
rerun-failed"]||C.includes(A);const k=r["dry-run"]?void 0:await(0,O.ne)(A,J);if(k)return k;if(m instanceof b.HR)return m;const z=(0,a.VZ)({...process.env,...m.preset?.variables});const G=D.problem??f(
r,A);if(G)return G;const H=T(D,z,R().availableParallelism());const Q=r["dry-run"]?void 0:H.logFile;const Z=Date.now()+(r["time-limit"]??Infinity)*1e3;const V={...H,logFile:Q,stopTime:Math.min(H.stopTime,
Z)};const X=[A,V.logFile,r.archive].flatMap(N=>N??[]);const Y=[...[i.folder,u().join(i.folder,"Testing"),...X].map(N=>u().resolve(e,N)),...v(A),...C];return{build:i,junitFile:A,args:V,variables:z,ownFiles:Y,
earlier:S}}async function d(e){await F((0,U.r0)(e).cwd,e)}}),4254:(function(K,B,t){t.d(B,{U:function(){return w}});var L=t(3024);var R=t.n(L);var I=t(6760);var u=t.n(I);var $=t(2869);var b=t(3342);var U=t(
5324);var p=t(1650);var n=t(2375);var o=t(8406);var a=t(6877);const h=32e3;const O=500;function j(l,g){const T=l.filter(([,c])=>c!==void 0).map(([c,s])=>`${g}  <property${(0,a.$v)({name:n.H3+c,value:(0,
U.ml)(String(s),h)})}/>
`);return T.length>0?`${g}<properties>
${T.join("")}${g}</properties>
`:""}const E=l=>`<system-out>${(0,a.X)(l)}</system-out>`;function _({outcome:l,reason:g,output:T}){const c=n.wK[l];if(!c)return[];const s=`<${c}${(0,a.$v)({message:g})}`;return[l==="skipped"?`${s}/>`:
`${s}>${(0,a.X)((0,o.pJ)(T))}</${c}>`]}function M(l){const{name:g,id:T,outcome:c,seconds:s,output:f,place:v,failedAttempts:P,cause:F,command:d,gpusNeeded:e}=l;const r=c==="passed"?"flakyFailure":"reru\
nFailure";const m=C=>`<${r}${(0,a.$v)({message:C.reason,time:C.seconds.toFixed(3)})}>${E(C.output)}</${r}>`;const i=[..._(l),...P.map(m),E(f)];const D=(0,a.$v)({name:(0,U.ml)(g,h),classname:T,time:Number(
s.toFixed(3)),file:v?.file,line:v?.line});const W=d&&d.length<=h?d:void 0;const A=j([["cause",F],["command",W],["gpus-needed",e]],"    ");return`  <testcase${D}>
${A}${i.map(C=>`    ${C}
`).join("")}  </testcase>
`}function x(l,g){const T=(0,a.$v)({name:`cmake-rig error ${g+1}`,classname:n.ZG,time:0});const c=(0,U.ml)(l,h);return`  <testcase${T}>
    <error${(0,a.$v)({message:c})}/>
  </testcase>
`}function y(l){const{provenance:g,shard:T,results:c,errors:s}=l;const f=d=>c.filter(e=>e.outcome===d).length;const v=(0,a.$v)({name:(0,n.Az)(T),tests:c.length+s.length,failures:f("failed"),errors:f("\
lost")+s.length,skipped:f("skipped"),time:c.reduce((d,e)=>d+e.seconds,0).toFixed(3)});const P=l.packedSplit.match(new RegExp(`.{1,${h}}`,"g"))??[];const F=[["split",l.split],...Object.entries(g),["sha\
rd",T.index],["shards",T.count],["merged",l.isMerged?"true":void 0],["tests",c.length],["gpus",l.gpus],["most-gpus",l.mostGpus],["seconds",l.seconds.toFixed(3)],...s.map(d=>["error",d]),...l.warnings.
map(({code:d,message:e})=>["warning",`${d}: ${e}`]),...P.map(d=>["packed-split",d])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${v}>
${j(F,"  ")}`}function w(l,g){const T=(0,p.z3)(()=>{R().mkdirSync(u().dirname(l),{recursive:true});R().writeFileSync(l,y(g));for(let c=0;c<g.results.length;c+=O){R().appendFileSync(l,g.results.slice(c,
c+O).map(M).join(""))}R().appendFileSync(l,`${g.errors.map(x).join("")}</testsuite>
`)});return T instanceof b.HR?(0,$.z3)("write-failed",T.about("junit-file")):void 0}}),3840:(function(K,B,t){t.d(B,{AB:function(){return o},ne:function(){return j},vq:function(){return a}});var L=t(3024);
var R=t.n(L);var I=t(2869);var u=t(3342);var $=t(1650);var b=t(5962);var U=t(4254);var p=t(2375);const n="This report is out of date. A later run began, and did not get as far as its own report.";async function o(E){
if(!$.aq.isFile(E))return new u.HR("there is no such file");const _=await(0,b.t)(E);if(_ instanceof u.HR)return _;return{..._,errors:_.errors.filter(M=>M!==n)}}function a(E){const _=$.aq.isFile(E)?(0,
$.CD)(()=>h(E)):void 0;return _?.includes(`name="${p.H3}split"`)??false}function h(E){const[_,M]=[R().openSync(E,"r"),Buffer.alloc(1e3)];const x=R().readSync(_,M);R().closeSync(_);return M.toString("u\
tf8",0,x)}function O(E){const _=(0,$.z3)(()=>{R().unlinkSync(E)});return!(_ instanceof u.HR)}async function j(E,_){if(!a(E)||!_&&O(E))return void 0;const M=await o(E);if(M instanceof u.HR)return void 0;
const x=(0,U.U)(E,{...M,errors:[...M.errors,n]});const y="The report of an earlier run is still there. Remove it, so that it cannot pass for this run.";return x&&new u.g7([(0,I.z3)(x.code,x.message,{hint:y})])}}),
9589:(function(K,B,t){t.d(B,{bQ:function(){return c},f3:function(){return n},yr:function(){return U}});var L=t(6760);var R=t.n(L);var I=t(977);var u=t(3342);var $=t(5324);var b=t(1650);const U=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const p=24*3600*1e3;function n(s,f){const v=/^\d\d?:\d\d/.test(s)?Date.parse(`${f.toDateString()} ${s}`):NaN;return v-Math.floor((v-f.getTime())/p)*p}const o=s=>s;const a=(s,f)=>R().resolve(f,s);const h=s=>{
const f=(0,I.E)(s);return f instanceof u.HR?f:s.replace(/^-/,"\\-")};function O(s,f){return v=>s.test(v)?v:new u.HR(`${(0,$.TL)(v)} is not ${f}`)}const j=O(/^\d+$/,"a whole number");const E=(s,f)=>/^[\d,]+$/.
test(s)||!b.aq.isFile(R().resolve(f,s))?O(/^[\d,]+$/,"a list of test numbers, or a file that has one")(s,f):a(s,f);const _=s=>Number.isNaN(n(s,new Date))?new u.HR(`${(0,$.TL)(s)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):s;const M=[{names:["--tests-regex","-R"],value:h},{names:["--exclude-regex","-E"],value:h},{names:["--label-regex","-L"],value:h},{names:["--label-exclude","-LE"],value:h},
{names:["--fixture-exclude-any","-FA"],value:h},{names:["--fixture-exclude-setup","-FS"],value:h},{names:["--fixture-exclude-cleanup","-FC"],value:h},{names:["--tests-from-file"],value:a,since:"3.29"},
{names:["--exclude-from-file"],value:a,since:"3.29"},{names:["--tests-information","-I"],value:E},{names:["--union","-U"],value:o,bare:"ON"}];const x=[{names:["--build-config","-C"],value:o},{names:["\
--parallel","-j"],value:O(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:a},{names:["--timeout"],value:O(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-tim\
e"],value:_},{names:["--test-load"],value:j},{names:["--repeat"],value:O(U,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:O(/^[1-9]\d*$/,"a whole nu\
mber from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:j},{names:["--interactive-debug-mode"],value:o},{names:["--overwrite"],value:O(/=/,"o\
f the form Name=value")},{names:["--no-tests"],value:O(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:[
"--output-log","-O"],value:a},{names:["--output-junit"],value:a}];const y=(s,f={})=>s.split(/\s+/).map(v=>({...f,names:[v]}));const w=[...y(`--output-on-failure --debug --no-label-summary --no-subproj\
ect-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...y(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:o})];const l=[...y("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...y("--test-dir --\
build-dir --source-dir",{refusal:"build-dir names the build"}),...y("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...y("-N --show-only",{refusal:"it runs no tests. cma\
ke-rig's own option dry-run lists them"}),...y(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...y("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const g=new Map([...M.map(s=>({...s,isFilter:true})),...x,...w,...l].flatMap(s=>s.names.map(f=>[f,s])));function T(s,f,v){const[,P=s,F]=/^(-j)(\d+)$/.exec(s)??/^(-[^=]+)=([^]*)$/.
exec(s)??[];const d=g.get(P);if(!d){const D=P.startsWith("--")?(0,$.kp)(P,g.keys()):void 0;return new u.HR(`${(0,$.TL)(s)} is not a flag of CTest that cmake-rig knows`,D)}if(d.refusal)return new u.HR(
`${P} cannot be used, as ${d.refusal}`);const[e=P]=d.names;if(!d.value){return F===void 0?{...d,name:e,value:"",typed:[s],words:[e]}:new u.HR(`${P} takes no value`)}const r=d.bare!==void 0&&(f[0]?.startsWith(
"-")??true);const m=F??(r?d.bare:f.shift());if(m===void 0)return new u.HR(`${P} needs a value`);const i=d.value(m,v);if(i instanceof u.HR)return new u.HR(`${P}: ${i.reason}`);return{...d,name:e,value:i,
typed:[P,m],words:[e,i]}}function c(s,f){const v=[...s];const P=[];let F;for(let d=v.shift();d!==void 0&&d!=="--";d=v.shift()){const e=T(d,v,f);if(e instanceof u.HR)F??=e;else P.push(e)}return{flags:P,
forTests:v,problem:F}}})};;
