"use strict";exports.id=605;exports.ids=[605];exports.modules={977:(function(S,C,t){t.d(C,{E:function(){return P},x:function(){return $}});var R=t(3342);var u=t(5324);const $=31;function f(a){if(a.kind==="sequence")
return a.parts.every(f);if(a.kind==="choice")return a.parts.some(f);return a.kind!=="byte"&&a.kind!=="+"}function O(a){return a==="*"||a==="+"||a==="?"}class d{text;mostGroups;offset=0;groups=0;constructor(n,m){
this.text=n;this.mostGroups=m}parse(){const n=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return n}choice(){const n=[this.sequence()];while(this.skip("|"))n.push(this.sequence());return{
kind:"choice",parts:n}}sequence(){const n=[];while(!["","|",")"].includes(this.peek()))n.push(this.repeated(this.atom()));return{kind:"sequence",parts:n}}repeated(n){const m=this.peek();if(!O(m))return n;
if(m!=="?"&&f(n))this.fail(`${m} repeats something that can be empty`);this.offset++;if(O(this.peek()))this.fail(`${this.peek()} follows ${m}`);return{kind:m,part:n}}atom(){const n=this.next();if(O(n))
this.fail(`${n} follows nothing`);if(n==="^")return{kind:"start"};if(n==="$")return{kind:"end"};if(n===".")return{kind:"byte",accepts:()=>true};if(n==="[")return this.set();if(n==="(")return this.group();
const m=n==="\\"?this.next():n;if(m==="")this.fail("it ends with a backslash");const p=m.charCodeAt(0);return{kind:"byte",accepts:l=>l===p}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const n=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return n}set(){const n=this.skip("^");const m=new Set;if(this.peek()==="]"||this.peek()==="\
-")m.add(this.next().charCodeAt(0));while(!this.skip("]")){const p=this.text.charCodeAt(this.offset-1);const l=this.next();if(l==="")this.fail("a [ is not closed");if(l==="-"&&this.peek()!=="]"&&this.
peek()!==""){const M=this.next().charCodeAt(0);if(M<p)this.fail("a range in [] runs backwards");for(let A=p+1;A<=M;A++)m.add(A)}else m.add(l.charCodeAt(0))}return{kind:"byte",accepts:p=>m.has(p)!==n}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(n){const m=this.peek()===n;if(m)this.offset++;return m}fail(n){throw new R.mB(n,this.offset)}}function P(a,n=$){
const m=Buffer.from(a).toString("latin1");const p=(0,R.H2)(()=>new d(m,n).parse());return p instanceof R.HR?new R.HR(`${(0,u.TL)(a)} is not a regular expression of CMake, because ${p.reason}`):p}}),8605:(function(S,C,t){
t.r(C);t.d(C,{makeJunitFolder:function(){return at},readTestRequest:function(){return et},withdrawOldReport:function(){return ut}});var R=t(8161);var u=t.n(R);var $=t(6760);var f=t.n($);var O=t(2869);
var d=t(3342);var P=t(4768);var a=t(5552);var n=t(1650);var m=t(8655);var p=t(6092);var l=t(4756);var M=t(3840);var A=t(7162);var r=t(3866);var o=t(5995);var s=t(977);var h=t(5324);;const D=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const U=24*3600*1e3;function c(e,i){const g=/^\d\d?:\d\d/.test(e)?Date.parse(`${i.toDateString()} ${e}`):NaN;return g-Math.floor((g-i.getTime())/U)*U}const v=e=>e;const T=(e,i)=>f().resolve(i,e);const E=e=>{
const i=(0,s.E)(e);return i instanceof d.HR?i:e.replace(/^-/,"\\-")};function y(e,i){return g=>e.test(g)?g:new d.HR(`${(0,h.TL)(g)} is not ${i}`)}const K=y(/^\d+$/,"a whole number");const w=(e,i)=>/^[\d,]+$/.
test(e)||!n.aq.isFile(f().resolve(i,e))?y(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,i):T(e,i);const H=e=>Number.isNaN(c(e,new Date))?new d.HR(`${(0,h.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const z=[{names:["--tests-regex","-R"],value:E},{names:["--exclude-regex","-E"],value:E},{names:["--label-regex","-L"],value:E},{names:["--label-exclude","-LE"],value:E},
{names:["--fixture-exclude-any","-FA"],value:E},{names:["--fixture-exclude-setup","-FS"],value:E},{names:["--fixture-exclude-cleanup","-FC"],value:E},{names:["--tests-from-file"],value:T,since:"3.29"},
{names:["--exclude-from-file"],value:T,since:"3.29"},{names:["--tests-information","-I"],value:w},{names:["--union","-U"]}];const B=[{names:["--build-config","-C"],value:v},{names:["--parallel","-j"],
value:y(/^\d*$/,"a whole number")},{names:["--resource-spec-file"],value:T},{names:["--timeout"],value:y(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-time"],value:H},{names:["--te\
st-load"],value:K},{names:["--repeat"],value:y(D,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:y(/^[1-9]\d*$/,"a whole number from 1")},{names:["--\
stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:K},{names:["--interactive-debug-mode"],value:v},{names:["--overwrite"],value:y(/=/,"of the form Name=value")},{
names:["--no-tests"],value:y(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:["--output-log","-O"],value:T},
{names:["--output-junit"],value:T}];const F=(e,i={})=>e.split(/\s+/).map(g=>({...i,names:[g]}));const k=[...F(`--output-on-failure --debug --no-label-summary --no-subproject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...F(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:v})];const J=[...F("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...F("--test-dir --\
build-dir --source-dir",{refusal:"build-dir names the build"}),...F("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...F("-N --show-only",{refusal:"it runs no tests. cma\
ke-rig's own option dry-run lists them"}),...F(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...F("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const G=new Map([...z.map(e=>({...e,isFilter:true})),...B,...k,...J].flatMap(e=>e.names.map(i=>[i,e])));function X(e,i,g){const[,_=e,I]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const L=G.get(_);if(!L){const q=_.startsWith("--")?(0,h.kp)(_,G.keys()):void 0;return new d.HR(`${(0,h.TL)(e)} is not a flag of CTest that cmake-rig knows`,q)}if(L.refusal)return new d.HR(
`${_} cannot be used, as ${L.refusal}`);const[j=_]=L.names;if(!L.value){return I===void 0?{...L,name:j,value:"",typed:[e],words:[j]}:new d.HR(`${_} takes no value`)}const x=j==="--parallel"&&!/^\d/.test(
i[0]??"");const W=I??(x?"":i.shift());if(W===void 0)return new d.HR(`${_} needs a value`);const N=L.value(W,g);if(N instanceof d.HR)return new d.HR(`${_}: ${N.reason}`);return{...L,name:j,value:N,typed:[
_,W],words:[j,N]}}function V(e,i){const g=[...e];const _=[];let I;for(let L=g.shift();L!==void 0&&L!=="--";L=g.shift()){const j=X(L,g,i);if(j instanceof d.HR)I??=j;else _.push(j)}return{flags:_,forTests:g,
problem:I}};function Z(e,i){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,i):Number(e)||Infinity}function b(e){const[,i,g]=D.exec(e??"")??[];return i?{mode:i,times:Number(g)}:
void 0}function tt(e){return e===void 0?void 0:Number(e)}function Q({flags:e},i){return e.findLast(g=>g.name===i)?.value}function st(e,i){const g=I=>Q(e,I)!==void 0;if(g("--quiet"))return"quiet";if(g(
"--verbose"))return"verbose";const _=/^(?:1|on|yes|true|y)$/i.test(i.CTEST_PROGRESS_OUTPUT??"");return g("--progress")||_?"progress":"normal"}function rt(e,i,g){const _=W=>Q(e,W);const I=e.flags.filter(
({isFilter:W})=>W);const[L,j]=[_("--stop-time"),_("--repeat-until-fail")];const x=_("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:I,filterText:I.flatMap(({typed:W})=>W.
map(o.ZL)).join(" "),configuration:_("--build-config")||void 0,interactiveMode:_("--interactive-debug-mode"),jobs:Z(_("--parallel"),g),inheritedJobs:Z(i.CTEST_PARALLEL_LEVEL?.trim()||void 0,g),specFile:_(
"--resource-spec-file"),timeout:tt(_("--timeout")),stopTime:L===void 0?void 0:c(L,new Date),testLoad:tt(_("--test-load")),repeat:b(j===void 0?_("--repeat"):`until-fail:${j}`),stopsOnFailure:_("--stop-\
on-failure")!==void 0,randomSeed:_("--schedule-random")===void 0?void 0:x,overwrites:e.flags.filter(({name:W})=>W==="--overwrite").map(W=>W.value),forTests:e.forTests,verbosity:st(e,i),needsEnabledTest:(_(
"--no-tests")??i.CTEST_NO_TESTS_ACTION)==="error",logFile:_("--output-log")}};const Y=e=>new d.g7([(0,O.z3)("bad-usage",e)]);function ot({folder:e,preset:i},g){const[_,I]=[V(i?.args??[],e),V(g["ctest-\
args"],e)];const L=(j,{problem:x})=>x&&Y(x.about(j));return{flags:[..._.flags,...I.flags],forTests:[...i?.forTests??[],...I.forTests],problem:L("preset",_)??L("ctest-args",I)}}function it(e,i){if(e["d\
ry-run"]&&e.archive){return Y("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return n.aq.isFolder(i)?Y(`junit-file: ${i} is a folder. Name a file in it.`):void 0}function at({
junitFile:e}){const i=(0,n.z3)(()=>{(0,m.hV)(f().dirname(e),{})});return i instanceof d.HR?new d.g7([(0,O.z3)("write-failed",i.about("junit-file"))]):void 0}async function et(e,i){const g=await(0,r.w)(
e,i);const _=g instanceof d.HR?{folder:f().resolve(e,i["build-dir"]??a.PZ),label:""}:g;const I=ot(_,i);const L=f().join(_.folder,"junit",`${(0,l.Az)(i.shard)}.xml`);const j=f().resolve(e,i["junit-file"]??
Q(I,"--output-junit")??L);const x=await(0,M.A)(j);if(!(x instanceof d.HR)&&!i["dry-run"]){const dt=i.timings.some(lt=>(0,A.I)(e,lt).includes(j));const nt=(0,M.n)(j,x,i["rerun-failed"]||dt);if(nt)return nt}
if(g instanceof d.HR)return g;const W=(0,p.VZ)({...process.env,...g.preset?.variables});const N=I.problem??it(i,j);if(N)return N;const q=rt(I,W,u().availableParallelism());return{build:_,junitFile:j,args:q,
variables:W,earlier:i["rerun-failed"]?x:void 0}}async function ut(e){await et((0,P.r0)(e).cwd,e)}}),5962:(function(S,C,t){t.d(C,{f:function(){return l},t:function(){return A}});var R=t(2869);var u=t(3342);
var $=t(578);var f=t(4756);var O=t(6877);const d=["flakyFailure","rerunFailure"];const P=["disabled","notrun"];function a(r){return o=>r.flatMap(({attributes:s})=>s.name===f.H3+o?s.value??"":[])}function n({
attributes:{time:r=""}}){const o=r.trim()===""?NaN:Number(r);return o>=0&&o<Infinity?o:NaN}function m(r,o){return{reason:o?.attributes.message??"",seconds:n(r),output:(0,O._z)(r,"system-out")?.text??""}}
function p(r){const{name:o="",classname:s=o,status:h="",file:D,line:U}=r.attributes;const c=["failed","lost","skipped"].find(E=>(0,O._z)(r,f.wK[E]));const v=r.children.filter(E=>d.includes(E.name));const T=a(
(0,O._z)(r,"properties")?.children??[]);return{...m(r,c&&(0,O._z)(r,f.wK[c])),name:o,id:s,outcome:c??(P.includes(h)?"skipped":"passed"),failedAttempts:v.map(E=>m(E,E)),place:D===void 0?void 0:{file:D,
line:Number(U)||void 0},cause:T("cause")[0],command:T("command")[0],gpusNeeded:Number(T("gpus-needed")[0])||void 0}}async function l(r,o){const s=[];const h=await(0,O.cl)(r,["testcase","property"],D=>{
if(D.name==="property")s.push(D);else if(D.attributes.classname!==f.ZG)o(p(D))});return h??a(s)}function M(r){const o=R.Lp.find(s=>r.startsWith(`${s}: `));return o?{code:o,message:r.slice(o.length+2)}:
{code:"bad-report",message:r}}async function A(r){const o=[];const s=await l(r,v=>o.push({...v,seconds:v.seconds||0}));if(s instanceof u.HR)return s;const h=v=>s(v)[0]??"";const D=v=>Number(h(v))||0;const U={
index:D("shard"),count:D("shards")};const c=U.index>=1&&U.index<=U.count&&U.count<=$.b.shards;if(!h("split")||s("split").length>1||!c){return new u.HR("it is not the JUnit report of one shard, as `cma\
ke-rig test` writes it")}if(o.length!==D("tests")){return new u.HR(`it has ${o.length} of its ${D("tests")} results, so it was changed after the run`)}return{provenance:{commit:h("commit"),changes:h("\
changes"),files:h("files"),configuration:h("configuration"),options:h("options"),filters:h("filters")},split:h("split"),packedSplit:s("packed-split").join(""),shard:U,isMerged:h("merged")==="true",gpus:D(
"gpus"),mostGpus:D("most-gpus"),seconds:D("seconds"),errors:s("error"),warnings:s("warning").map(M),results:o}}}),4254:(function(S,C,t){t.d(C,{U:function(){return U}});var R=t(3024);var u=t.n(R);var $=t(
6760);var f=t.n($);var O=t(2869);var d=t(3342);var P=t(5324);var a=t(1650);var n=t(4756);var m=t(8406);var p=t(6877);const l=32e3;const M=500;function A(c,v){const T=c.filter(([,E])=>E!==void 0).map(([
E,y])=>`${v}  <property${(0,p.$v)({name:n.H3+E,value:(0,P.ml)(String(y),l)})}/>
`);return T.length>0?`${v}<properties>
${T.join("")}${v}</properties>
`:""}const r=c=>`<system-out>${(0,p.X)(c)}</system-out>`;function o({outcome:c,reason:v,output:T}){const E=n.wK[c];if(!E)return[];const y=`<${E}${(0,p.$v)({message:v})}`;return[c==="skipped"?`${y}/>`:
`${y}>${(0,p.X)((0,m.pJ)(T))}</${E}>`]}function s(c){const{name:v,id:T,outcome:E,seconds:y,output:K,place:w,failedAttempts:H,cause:z,command:B,gpusNeeded:F}=c;const k=E==="passed"?"flakyFailure":"reru\
nFailure";const J=b=>`<${k}${(0,p.$v)({message:b.reason,time:b.seconds.toFixed(3)})}>${r(b.output)}</${k}>`;const G=[...o(c),...H.map(J),r(K)];const X=(0,p.$v)({name:(0,P.ml)(v,l),classname:T,time:Number(
y.toFixed(3)),file:w?.file,line:w?.line});const V=B&&B.length<=l?B:void 0;const Z=A([["cause",z],["command",V],["gpus-needed",F]],"    ");return`  <testcase${X}>
${Z}${G.map(b=>`    ${b}
`).join("")}  </testcase>
`}function h(c,v){const T=(0,p.$v)({name:`cmake-rig error ${v+1}`,classname:n.ZG,time:0});const E=(0,P.ml)(c,l);return`  <testcase${T}>
    <error${(0,p.$v)({message:E})}/>
  </testcase>
`}function D(c){const{provenance:v,shard:T,results:E,errors:y}=c;const K=B=>E.filter(F=>F.outcome===B).length;const w=(0,p.$v)({name:(0,n.Az)(T),tests:E.length+y.length,failures:K("failed"),errors:K("\
lost")+y.length,skipped:K("skipped"),time:E.reduce((B,F)=>B+F.seconds,0).toFixed(3)});const H=c.packedSplit.match(new RegExp(`.{1,${l}}`,"g"))??[];const z=[["split",c.split],...Object.entries(v),["sha\
rd",T.index],["shards",T.count],["merged",c.isMerged?"true":void 0],["tests",E.length],["gpus",c.gpus],["most-gpus",c.mostGpus],["seconds",c.seconds.toFixed(3)],...y.map(B=>["error",B]),...c.warnings.
map(({code:B,message:F})=>["warning",`${B}: ${F}`]),...H.map(B=>["packed-split",B])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${w}>
${A(z,"  ")}`}function U(c,v){const T=(0,a.z3)(()=>{u().mkdirSync(f().dirname(c),{recursive:true});u().writeFileSync(c,D(v));for(let E=0;E<v.results.length;E+=M){u().appendFileSync(c,v.results.slice(E,
E+M).map(s).join(""))}u().appendFileSync(c,`${v.errors.map(h).join("")}</testsuite>
`)});return T instanceof d.HR?(0,O.z3)("write-failed",T.about("junit-file")):void 0}}),4756:(function(S,C,t){t.d(C,{Az:function(){return f},H3:function(){return R},ZG:function(){return u},wK:function(){
return $}});const R="cmake-rig.";const u=`${R}run`;const $={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function f({index:O,count:d}){return`shard-${O}-of-${d}`}}),3840:(function(S,C,t){
t.d(C,{A:function(){return n},n:function(){return m}});var R=t(3024);var u=t.n(R);var $=t(2869);var f=t(3342);var O=t(1650);var d=t(5962);var P=t(4254);const a="This report is out of date. A later run\
 began, and did not get as far as its own report.";async function n(p){if(!O.aq.isFile(p))return new f.HR("there is no such file");const l=await(0,d.t)(p);return l instanceof f.HR?l:{...l,errors:l.errors.
filter(M=>M!==a)}}function m(p,l,M){const A=!M&&!((0,O.z3)(()=>{u().unlinkSync(p)})instanceof f.HR);const r=A?void 0:(0,P.U)(p,{...l,errors:[...l.errors,a]});const o="The report of an earlier run is s\
till there. Remove it, so that it cannot pass for this run.";return r&&new f.g7([(0,$.z3)(r.code,r.message,{hint:o})])}}),7162:(function(S,C,t){t.d(C,{I:function(){return O}});var R=t(6760);var u=t.n(
R);var $=t(3382);var f=t(1650);function O(d,P){const a=u().resolve(d,P);if(f.aq.isFile(a))return[a];const n={absolute:true,dot:true,expandDirectories:false};const m=f.aq.isFolder(a)?(0,$.AZ)("**/*.xml",
{...n,cwd:a}):(0,$.AZ)((0,f.sq)(P),{...n,cwd:d});return m.map(p=>u().normalize(p)).sort()}}),8406:(function(S,C,t){t.d(C,{$H:function(){return O},C2:function(){return d},Mr:function(){return u},iI:function(){
return f},pJ:function(){return P},s8:function(){return $}});var R=t(968);function u({name:a,id:n},m,p){return{name:a,id:n,outcome:m,reason:p,seconds:0,output:"",failedAttempts:[]}}function $({outcome:a,
failedAttempts:n}){return a==="passed"&&n.length>0}function f({outcome:a}){return a==="failed"||a==="lost"}function O(a){return(0,R.$z)(a,({id:n})=>n)}function d(a,n){return[...new Map([...O(a),...O(n)]).
values()].flat()}function P(a){return a.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(S,C,t){t.d(C,{$v:function(){return p},X:function(){return n},_z:function(){
return a},cl:function(){return P}});var R=t(2560);var u=t.n(R);var $=t(3342);var f=t(1650);const O=2e5;class d extends Error{}async function P(l,M,A){const r=[];const o=u().parser(true);o.onopentag=({
name:s,attributes:h})=>{if(r.length===0&&!M.includes(s))return;const D={name:s,attributes:h,children:[],text:""};r.at(-1)?.children.push(D);r.push(D)};o.onclosetag=()=>{const s=r.pop();if(s&&r.length===
0)A(s)};o.ontext=o.oncdata=s=>{const h=r.at(-1);if(h)h.text=(h.text+s).slice(-O)};o.onerror=({message:s})=>{throw new d(`it is not XML in UTF-8, or is cut short (${s.split("\n",1).join("")}, line ${o.
line+1})`)};try{for await(const s of(0,f.w7)(l))o.write(s);o.close();return void 0}catch(s){if(s instanceof d||(0,f.Or)(s))return new $.HR(s.message);throw s}}function a(l,M){return l?.children.find(A=>A.
name===M)}function n(l){return l.replace(/[&<>"]/g,M=>`&#${M.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function m(l){return n(l).replace(/[\t\n\r]/g,M=>`&#${M.charCodeAt(
0)};`)}function p(l){return Object.entries(l).map(([M,A])=>A===void 0?"":` ${M}="${m(String(A))}"`).join("")}}),3866:(function(S,C,t){t.d(C,{NF:function(){return A},sX:function(){return n},w:function(){
return p}});var R=t(6760);var u=t.n(R);var $=t(2869);var f=t(3342);var O=t(5324);var d=t(5552);var P=t(1650);var a=t(6906);const n="CTestTestfile.cmake";const m=["CMakeFiles","Testing","_deps"];async function p(r,o){
const s=o.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,a.g8)(r),o.preset);if(s instanceof f.HR){return new f.g7([(0,$.z3)("bad-usage",s.about("preset"))])}const h=o["\
build-dir"]??(s?u().relative(r,s.build)||".":d.PZ);return{folder:u().resolve(r,h),label:`build-dir ${(0,O.TL)(h)}`,preset:s}}const l=r=>P.aq.isFile(u().join(r,"CMakeCache.txt"));function M(r){if(P.aq.
isFile(u().join(r,n)))return[r];return P.aq.list(r).filter(o=>!m.includes(o)).sort().map(o=>u().join(r,o)).filter(o=>P.aq.realPath(o)===o&&!l(o)).flatMap(o=>M(o))}function A(r){if(!P.aq.isFolder(r)){return new f.
HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(P.aq.isFile(u().join(r,n)))return[r];const o=l(r)?M(P.aq.realPath(r)):[];return o.length>0?o:new f.HR(
"it has no tests. Configure a project that calls enable_testing()")}}),8655:(function(S,C,t){t.d(C,{DW:function(){return m},QD:function(){return r},WZ:function(){return o},hV:function(){return l},nM:function(){
return A},v$:function(){return M},zd:function(){return p}});var R=t(3024);var u=t.n(R);var $=t(8161);var f=t.n($);var O=t(6760);var d=t.n(O);var P=t(3589);var a=t(1650);function n(){return[process.env.
RUNNER_TEMP].find(s=>s&&u().existsSync(s))??f().tmpdir()}function m(){return u().mkdtempSync(d().join(n(),"cmake-rig-"))}function p(s){const h=process.getuid?.();const D=(0,P.o)(JSON.stringify([h,s]),
16);const U=d().join(n(),`cmake-rig-${D}`);const c=m();l(c,s);(0,a.CD)(()=>{u().renameSync(c,U)});const v=u().lstatSync(U,{throwIfNoEntry:false});const T=v?.isDirectory()&&(h===void 0||v.uid===h);if(!T||
Object.entries(s).some(([E,y])=>a.aq.read(d().join(U,E))!==y)){return c}M(c);return U}function l(s,h,D=420){u().mkdirSync(s,{recursive:true});for(const[U,c]of Object.entries(h)){u().writeFileSync(d().
join(s,U),c,{mode:D})}}function M(s){u().rmSync(s,{recursive:true,force:true})}function A(s){(0,a.CD)(()=>{u().unlinkSync(s)})}function r(s,h){u().mkdirSync(s,{recursive:true});return u().mkdtempSync(
d().join(s,h))}function o(s,h){u().appendFileSync(s,h)}})};;
