"use strict";exports.id=605;exports.ids=[605];exports.modules={977:(function(w,y,t){t.d(y,{E:function(){return M},x:function(){return b}});var j=t(3342);var $=t(5324);const b=31;function h(m){if(m.kind==="sequence")
return m.parts.every(h);if(m.kind==="choice")return m.parts.some(h);return m.kind!=="byte"&&m.kind!=="+"}function C(m){return m==="*"||m==="+"||m==="?"}class f{text;mostGroups;offset=0;groups=0;constructor(s,u){
this.text=s;this.mostGroups=u}parse(){const s=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return s}choice(){const s=[this.sequence()];while(this.skip("|"))s.push(this.sequence());return{
kind:"choice",parts:s}}sequence(){const s=[];while(!["","|",")"].includes(this.peek()))s.push(this.repeated(this.atom()));return{kind:"sequence",parts:s}}repeated(s){const u=this.peek();if(!C(u))return s;
if(u!=="?"&&h(s))this.fail(`${u} repeats something that can be empty`);this.offset++;if(C(this.peek()))this.fail(`${this.peek()} follows ${u}`);return{kind:u,part:s}}atom(){const s=this.next();if(C(s))
this.fail(`${s} follows nothing`);if(s==="^")return{kind:"start"};if(s==="$")return{kind:"end"};if(s===".")return{kind:"byte",accepts:()=>true};if(s==="[")return this.set();if(s==="(")return this.group();
const u=s==="\\"?this.next():s;if(u==="")this.fail("it ends with a backslash");const r=u.charCodeAt(0);return{kind:"byte",accepts:c=>c===r}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const s=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return s}set(){const s=this.skip("^");const u=new Set;if(this.peek()==="]"||this.peek()==="\
-")u.add(this.next().charCodeAt(0));while(!this.skip("]")){const r=this.text.charCodeAt(this.offset-1);const c=this.next();if(c==="")this.fail("a [ is not closed");if(c==="-"&&this.peek()!=="]"&&this.
peek()!==""){const D=this.next().charCodeAt(0);if(D<r)this.fail("a range in [] runs backwards");for(let L=r+1;L<=D;L++)u.add(L)}else u.add(c.charCodeAt(0))}return{kind:"byte",accepts:r=>u.has(r)!==s}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(s){const u=this.peek()===s;if(u)this.offset++;return u}fail(s){throw new j.mB(s,this.offset)}}function M(m,s=b){
const u=Buffer.from(m).toString("latin1");const r=(0,j.H2)(()=>new f(u,s).parse());return r instanceof j.HR?new j.HR(`${(0,$.TL)(m)} is not a regular expression of CMake, because ${r.reason}`):r}}),8605:(function(w,y,t){
t.r(y);t.d(y,{makeJunitFolder:function(){return ae},readTestRequest:function(){return te},withdrawOldReport:function(){return ue}});var j=t(8161);var $=t.n(j);var b=t(6760);var h=t.n(b);var C=t(2869);
var f=t(3342);var M=t(6021);var m=t(5552);var s=t(1650);var u=t(8655);var r=t(6092);var c=t(2375);var D=t(3840);var L=t(7162);var d=t(3866);var p=t(8376);var U=t(977);var x=t(5324);;const N=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const k=24*3600*1e3;function l(e,n){const o=/^\d\d?:\d\d/.test(e)?Date.parse(`${n.toDateString()} ${e}`):NaN;return o-Math.floor((o-n.getTime())/k)*k}const v=e=>e;const E=(e,n)=>h().resolve(n,e);const a=e=>{
const n=(0,U.E)(e);return n instanceof f.HR?n:e.replace(/^-/,"\\-")};function O(e,n){return o=>e.test(o)?o:new f.HR(`${(0,x.TL)(o)} is not ${n}`)}const I=O(/^\d+$/,"a whole number");const W=(e,n)=>/^[\d,]+$/.
test(e)||!s.aq.isFile(h().resolve(n,e))?O(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,n):E(e,n);const H=e=>Number.isNaN(l(e,new Date))?new f.HR(`${(0,x.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const K=[{names:["--tests-regex","-R"],value:a},{names:["--exclude-regex","-E"],value:a},{names:["--label-regex","-L"],value:a},{names:["--label-exclude","-LE"],value:a},
{names:["--fixture-exclude-any","-FA"],value:a},{names:["--fixture-exclude-setup","-FS"],value:a},{names:["--fixture-exclude-cleanup","-FC"],value:a},{names:["--tests-from-file"],value:E,since:"3.29"},
{names:["--exclude-from-file"],value:E,since:"3.29"},{names:["--tests-information","-I"],value:W},{names:["--union","-U"]}];const A=[{names:["--build-config","-C"],value:v},{names:["--parallel","-j"],
value:O(/^\d*$/,"a whole number")},{names:["--resource-spec-file"],value:E},{names:["--timeout"],value:O(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-time"],value:H},{names:["--te\
st-load"],value:I},{names:["--repeat"],value:O(N,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:O(/^[1-9]\d*$/,"a whole number from 1")},{names:["--\
stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:I},{names:["--interactive-debug-mode"],value:v},{names:["--overwrite"],value:O(/=/,"of the form Name=value")},{
names:["--no-tests"],value:O(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:["--output-log","-O"],value:E},
{names:["--output-junit"],value:E}];const R=(e,n={})=>e.split(/\s+/).map(o=>({...n,names:[o]}));const z=[...R(`--output-on-failure --debug --no-label-summary --no-subproject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...R(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:v})];const Z=[...R("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...R("--test-dir --\
build-dir --source-dir",{refusal:"build-dir names the build"}),...R("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...R("-N --show-only",{refusal:"it runs no tests. cma\
ke-rig's own option dry-run lists them"}),...R(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...R("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const G=new Map([...K.map(e=>({...e,isFilter:true})),...A,...z,...Z].flatMap(e=>e.names.map(n=>[n,e])));function X(e,n,o){const[,i=e,P]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const g=G.get(i);if(!g){const q=i.startsWith("--")?(0,x.kp)(i,G.keys()):void 0;return new f.HR(`${(0,x.TL)(e)} is not a flag of CTest that cmake-rig knows`,q)}if(g.refusal)return new f.HR(
`${i} cannot be used, as ${g.refusal}`);const[T=i]=g.names;if(!g.value){return P===void 0?{...g,name:T,value:"",typed:[e],words:[T]}:new f.HR(`${i} takes no value`)}const F=T==="--parallel"&&!/^\d/.test(
n[0]??"");const _=P??(F?"":n.shift());if(_===void 0)return new f.HR(`${i} needs a value`);const S=g.value(_,o);if(S instanceof f.HR)return new f.HR(`${i}: ${S.reason}`);return{...g,name:T,value:S,typed:[
i,_],words:[T,S]}}function V(e,n){const o=[...e];const i=[];let P;for(let g=o.shift();g!==void 0&&g!=="--";g=o.shift()){const T=X(g,o,n);if(T instanceof f.HR)P??=T;else i.push(T)}return{flags:i,forTests:o,
problem:P}};function J(e,n){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,n):Number(e)||Infinity}function B(e){const[,n,o]=N.exec(e??"")??[];return n?{mode:n,times:Number(o)}:
void 0}function ee(e){return e===void 0?void 0:Number(e)}function Y({flags:e},n){return e.findLast(o=>o.name===n)?.value}function se(e,n){const o=P=>Y(e,P)!==void 0;if(o("--quiet"))return"quiet";if(o(
"--verbose"))return"verbose";const i=/^(?:1|on|yes|true|y)$/i.test(n.CTEST_PROGRESS_OUTPUT??"");return o("--progress")||i?"progress":"normal"}function ie(e,n,o){const i=_=>Y(e,_);const P=e.flags.filter(
({isFilter:_})=>_);const[g,T]=[i("--stop-time"),i("--repeat-until-fail")];const F=i("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:P,filterText:P.flatMap(({typed:_})=>_.
map(p.ZL)).join(" "),configuration:i("--build-config")||void 0,interactiveMode:i("--interactive-debug-mode"),jobs:J(i("--parallel"),o),inheritedJobs:J(n.CTEST_PARALLEL_LEVEL?.trim()||void 0,o),specFile:i(
"--resource-spec-file"),timeout:ee(i("--timeout")),stopTime:g===void 0?void 0:l(g,new Date),testLoad:ee(i("--test-load")),repeat:B(T===void 0?i("--repeat"):`until-fail:${T}`),stopsOnFailure:i("--stop-\
on-failure")!==void 0,randomSeed:i("--schedule-random")===void 0?void 0:F,overwrites:e.flags.filter(({name:_})=>_==="--overwrite").map(_=>_.value),forTests:e.forTests,verbosity:se(e,n),needsEnabledTest:(i(
"--no-tests")??n.CTEST_NO_TESTS_ACTION)==="error",logFile:i("--output-log")}};const Q=e=>new f.g7([(0,C.z3)("bad-usage",e)]);function oe({folder:e,preset:n},o){const[i,P]=[V(n?.args??[],e),V(o["ctest-\
args"],e)];const g=(T,{problem:F})=>F&&Q(F.about(T));return{flags:[...i.flags,...P.flags],forTests:[...n?.forTests??[],...P.forTests],problem:g("preset",i)??g("ctest-args",P)}}function re(e,n){if(e["d\
ry-run"]&&e.archive){return Q("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return s.aq.isFolder(n)?Q(`junit-file: ${n} is a folder. Name a file in it.`):void 0}function ae({
junitFile:e}){const n=(0,s.z3)(()=>{(0,u.hV)(h().dirname(e),{})});return n instanceof f.HR?new f.g7([(0,C.z3)("write-failed",n.about("junit-file"))]):void 0}async function te(e,n){const o=await(0,d.w)(
e,n);const i=o instanceof f.HR?{folder:h().resolve(e,n["build-dir"]??m.PZ),label:""}:o;const P=oe(i,n);const g=h().join(i.folder,"junit",`${(0,c.Az)(n.shard)}.xml`);const T=h().resolve(e,n["junit-file"]??
Y(P,"--output-junit")??g);const F=await(0,D.A)(T);if(!(F instanceof f.HR)&&!n["dry-run"]){const le=n.timings.some(de=>(0,L.I)(e,de).includes(T));const ne=(0,D.n)(T,F,n["rerun-failed"]||le);if(ne)return ne}
if(o instanceof f.HR)return o;const _=(0,r.VZ)({...process.env,...o.preset?.variables});const S=P.problem??re(n,T);if(S)return S;const q=ie(P,_,$().availableParallelism());return{build:i,junitFile:T,args:q,
variables:_,earlier:n["rerun-failed"]?F:void 0}}async function ue(e){await te((0,M.r0)(e).cwd,e)}}),4254:(function(w,y,t){t.d(y,{U:function(){return k}});var j=t(3024);var $=t.n(j);var b=t(6760);var h=t.
n(b);var C=t(2869);var f=t(3342);var M=t(5324);var m=t(1650);var s=t(2375);var u=t(8406);var r=t(6877);const c=32e3;const D=500;function L(l,v){const E=l.filter(([,a])=>a!==void 0).map(([a,O])=>`${v} \
 <property${(0,r.$v)({name:s.H3+a,value:(0,M.ml)(String(O),c)})}/>
`);return E.length>0?`${v}<properties>
${E.join("")}${v}</properties>
`:""}const d=l=>`<system-out>${(0,r.X)(l)}</system-out>`;function p({outcome:l,reason:v,output:E}){const a=s.wK[l];if(!a)return[];const O=`<${a}${(0,r.$v)({message:v})}`;return[l==="skipped"?`${O}/>`:
`${O}>${(0,r.X)((0,u.pJ)(E))}</${a}>`]}function U(l){const{name:v,id:E,outcome:a,seconds:O,output:I,place:W,failedAttempts:H,cause:K,command:A,gpusNeeded:R}=l;const z=a==="passed"?"flakyFailure":"reru\
nFailure";const Z=B=>`<${z}${(0,r.$v)({message:B.reason,time:B.seconds.toFixed(3)})}>${d(B.output)}</${z}>`;const G=[...p(l),...H.map(Z),d(I)];const X=(0,r.$v)({name:(0,M.ml)(v,c),classname:E,time:Number(
O.toFixed(3)),file:W?.file,line:W?.line});const V=A&&A.length<=c?A:void 0;const J=L([["cause",K],["command",V],["gpus-needed",R]],"    ");return`  <testcase${X}>
${J}${G.map(B=>`    ${B}
`).join("")}  </testcase>
`}function x(l,v){const E=(0,r.$v)({name:`cmake-rig error ${v+1}`,classname:s.ZG,time:0});const a=(0,M.ml)(l,c);return`  <testcase${E}>
    <error${(0,r.$v)({message:a})}/>
  </testcase>
`}function N(l){const{provenance:v,shard:E,results:a,errors:O}=l;const I=A=>a.filter(R=>R.outcome===A).length;const W=(0,r.$v)({name:(0,s.Az)(E),tests:a.length+O.length,failures:I("failed"),errors:I("\
lost")+O.length,skipped:I("skipped"),time:a.reduce((A,R)=>A+R.seconds,0).toFixed(3)});const H=l.packedSplit.match(new RegExp(`.{1,${c}}`,"g"))??[];const K=[["split",l.split],...Object.entries(v),["sha\
rd",E.index],["shards",E.count],["merged",l.isMerged?"true":void 0],["tests",a.length],["gpus",l.gpus],["most-gpus",l.mostGpus],["seconds",l.seconds.toFixed(3)],...O.map(A=>["error",A]),...l.warnings.
map(({code:A,message:R})=>["warning",`${A}: ${R}`]),...H.map(A=>["packed-split",A])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${W}>
${L(K,"  ")}`}function k(l,v){const E=(0,m.z3)(()=>{$().mkdirSync(h().dirname(l),{recursive:true});$().writeFileSync(l,N(v));for(let a=0;a<v.results.length;a+=D){$().appendFileSync(l,v.results.slice(a,
a+D).map(U).join(""))}$().appendFileSync(l,`${v.errors.map(x).join("")}</testsuite>
`)});return E instanceof f.HR?(0,C.z3)("write-failed",E.about("junit-file")):void 0}}),3840:(function(w,y,t){t.d(y,{A:function(){return s},n:function(){return u}});var j=t(3024);var $=t.n(j);var b=t(2869);
var h=t(3342);var C=t(1650);var f=t(5962);var M=t(4254);const m="This report is out of date. A later run began, and did not get as far as its own report.";async function s(r){if(!C.aq.isFile(r))return new h.
HR("there is no such file");const c=await(0,f.t)(r);return c instanceof h.HR?c:{...c,errors:c.errors.filter(D=>D!==m)}}function u(r,c,D){const L=!D&&!((0,C.z3)(()=>{$().unlinkSync(r)})instanceof h.HR);
const d=L?void 0:(0,M.U)(r,{...c,errors:[...c.errors,m]});const p="The report of an earlier run is still there. Remove it, so that it cannot pass for this run.";return d&&new h.g7([(0,b.z3)(d.code,d.message,
{hint:p})])}}),3866:(function(w,y,t){t.d(y,{NF:function(){return L},sX:function(){return s},w:function(){return r}});var j=t(6760);var $=t.n(j);var b=t(2869);var h=t(3342);var C=t(5324);var f=t(5552);
var M=t(1650);var m=t(6906);const s="CTestTestfile.cmake";const u=["CMakeFiles","Testing","_deps"];async function r(d,p){const U=p.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset(
(0,m.g8)(d),p.preset);if(U instanceof h.HR){return new h.g7([(0,b.z3)("bad-usage",U.about("preset"))])}const x=p["build-dir"]??(U?$().relative(d,U.build)||".":f.PZ);return{folder:$().resolve(d,x),label:`\
build-dir ${(0,C.TL)(x)}`,preset:U}}const c=d=>M.aq.isFile($().join(d,"CMakeCache.txt"));function D(d){if(M.aq.isFile($().join(d,s)))return[d];return M.aq.list(d).filter(p=>!u.includes(p)).sort().map(
p=>$().join(d,p)).filter(p=>M.aq.realPath(p)===p&&!c(p)).flatMap(p=>D(p))}function L(d){if(!M.aq.isFolder(d)){return new h.HR("the folder does not exist. Configure and build first, or name another fol\
der in build-dir")}if(M.aq.isFile($().join(d,s)))return[d];const p=c(d)?D(M.aq.realPath(d)):[];return p.length>0?p:new h.HR("it has no tests. Configure a project that calls enable_testing()")}})};;
