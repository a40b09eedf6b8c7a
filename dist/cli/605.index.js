"use strict";exports.id=605;exports.ids=[605];exports.modules={977:(function(x,y,t){t.d(y,{E:function(){return M},x:function(){return $}});var R=t(3342);var c=t(5324);const $=31;function d(a){if(a.kind==="sequence")
return a.parts.every(d);if(a.kind==="choice")return a.parts.some(d);return a.kind!=="byte"&&a.kind!=="+"}function O(a){return a==="*"||a==="+"||a==="?"}class u{text;mostGroups;offset=0;groups=0;constructor(n,f){
this.text=n;this.mostGroups=f}parse(){const n=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return n}choice(){const n=[this.sequence()];while(this.skip("|"))n.push(this.sequence());return{
kind:"choice",parts:n}}sequence(){const n=[];while(!["","|",")"].includes(this.peek()))n.push(this.repeated(this.atom()));return{kind:"sequence",parts:n}}repeated(n){const f=this.peek();if(!O(f))return n;
if(f!=="?"&&d(n))this.fail(`${f} repeats something that can be empty`);this.offset++;if(O(this.peek()))this.fail(`${this.peek()} follows ${f}`);return{kind:f,part:n}}atom(){const n=this.next();if(O(n))
this.fail(`${n} follows nothing`);if(n==="^")return{kind:"start"};if(n==="$")return{kind:"end"};if(n===".")return{kind:"byte",accepts:()=>true};if(n==="[")return this.set();if(n==="(")return this.group();
const f=n==="\\"?this.next():n;if(f==="")this.fail("it ends with a backslash");const p=f.charCodeAt(0);return{kind:"byte",accepts:l=>l===p}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const n=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return n}set(){const n=this.skip("^");const f=new Set;if(this.peek()==="]"||this.peek()==="\
-")f.add(this.next().charCodeAt(0));while(!this.skip("]")){const p=this.text.charCodeAt(this.offset-1);const l=this.next();if(l==="")this.fail("a [ is not closed");if(l==="-"&&this.peek()!=="]"&&this.
peek()!==""){const P=this.next().charCodeAt(0);if(P<p)this.fail("a range in [] runs backwards");for(let A=p+1;A<=P;A++)f.add(A)}else f.add(l.charCodeAt(0))}return{kind:"byte",accepts:p=>f.has(p)!==n}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(n){const f=this.peek()===n;if(f)this.offset++;return f}fail(n){throw new R.mB(n,this.offset)}}function M(a,n=$){
const f=Buffer.from(a).toString("latin1");const p=(0,R.H2)(()=>new u(f,n).parse());return p instanceof R.HR?new R.HR(`${(0,c.TL)(a)} is not a regular expression of CMake, because ${p.reason}`):p}}),8605:(function(x,y,t){
t.r(y);t.d(y,{makeJunitFolder:function(){return dt},readTestRequest:function(){return et},withdrawOldReport:function(){return lt}});var R=t(8161);var c=t.n(R);var $=t(6760);var d=t.n($);var O=t(2869);
var u=t(3342);var M=t(4768);var a=t(5552);var n=t(1650);var f=t(8655);var p=t(6092);var l=t(4756);var P=t(3840);var A=t(7162);var r=t(3866);var o=t(5995);var s=t(977);var h=t(5324);;const D=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const U=24*3600*1e3;function m(e,i){const g=/^\d\d?:\d\d/.test(e)?Date.parse(`${i.toDateString()} ${e}`):NaN;return g-Math.floor((g-i.getTime())/U)*U}const v=e=>e;const T=(e,i)=>d().resolve(i,e);const E=e=>{
const i=(0,s.E)(e);return i instanceof u.HR?i:e.replace(/^-/,"\\-")};function L(e,i){return g=>e.test(g)?g:new u.HR(`${(0,h.TL)(g)} is not ${i}`)}const b=L(/^\d+$/,"a whole number");const H=(e,i)=>/^[\d,]+$/.
test(e)||!n.aq.isFile(d().resolve(i,e))?L(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,i):T(e,i);const z=e=>Number.isNaN(m(e,new Date))?new u.HR(`${(0,h.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const k=[{names:["--tests-regex","-R"],value:E},{names:["--exclude-regex","-E"],value:E},{names:["--label-regex","-L"],value:E},{names:["--label-exclude","-LE"],value:E},
{names:["--fixture-exclude-any","-FA"],value:E},{names:["--fixture-exclude-setup","-FS"],value:E},{names:["--fixture-exclude-cleanup","-FC"],value:E},{names:["--tests-from-file"],value:T,since:"3.29"},
{names:["--exclude-from-file"],value:T,since:"3.29"},{names:["--tests-information","-I"],value:H},{names:["--union","-U"],value:v,bare:"ON"}];const S=[{names:["--build-config","-C"],value:v},{names:["\
--parallel","-j"],value:L(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:T},{names:["--timeout"],value:L(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-tim\
e"],value:z},{names:["--test-load"],value:b},{names:["--repeat"],value:L(D,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:L(/^[1-9]\d*$/,"a whole nu\
mber from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:b},{names:["--interactive-debug-mode"],value:v},{names:["--overwrite"],value:L(/=/,"o\
f the form Name=value")},{names:["--no-tests"],value:L(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:[
"--output-log","-O"],value:T},{names:["--output-junit"],value:T}];const W=(e,i={})=>e.split(/\s+/).map(g=>({...i,names:[g]}));const G=[...W(`--output-on-failure --debug --no-label-summary --no-subproj\
ect-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...W(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:v})];const Q=[...W("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...W("--test-dir --\
build-dir --source-dir",{refusal:"build-dir names the build"}),...W("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...W("-N --show-only",{refusal:"it runs no tests. cma\
ke-rig's own option dry-run lists them"}),...W(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...W("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const V=new Map([...k.map(e=>({...e,isFilter:true})),...S,...G,...Q].flatMap(e=>e.names.map(i=>[i,e])));function Y(e,i,g){const[,_=e,F]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const C=V.get(_);if(!C){const Z=_.startsWith("--")?(0,h.kp)(_,V.keys()):void 0;return new u.HR(`${(0,h.TL)(e)} is not a flag of CTest that cmake-rig knows`,Z)}if(C.refusal)return new u.HR(
`${_} cannot be used, as ${C.refusal}`);const[j=_]=C.names;if(!C.value){return F===void 0?{...C,name:j,value:"",typed:[e],words:[j]}:new u.HR(`${_} takes no value`)}const B=C.bare!==void 0&&(i[0]?.startsWith(
"-")??true);const I=F??(B?C.bare:i.shift());if(I===void 0)return new u.HR(`${_} needs a value`);const w=C.value(I,g);if(w instanceof u.HR)return new u.HR(`${_}: ${w.reason}`);return{...C,name:j,value:w,
typed:[_,I],words:[j,w]}}function J(e,i){const g=[...e];const _=[];let F;for(let C=g.shift();C!==void 0&&C!=="--";C=g.shift()){const j=Y(C,g,i);if(j instanceof u.HR)F??=j;else _.push(j)}return{flags:_,
forTests:g,problem:F}};function X(e,i){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,i):Number(e)||Infinity}function N(e){const[,i,g]=D.exec(e??"")??[];return i?{mode:i,times:Number(
g)}:void 0}function rt(e){return e===void 0?void 0:Number(e)}function q({flags:e},i){return e.findLast(g=>g.name===i)?.value}function it(e,i){const g=F=>q(e,F)!==void 0;if(g("--quiet"))return"quiet";if(g(
"--verbose"))return"verbose";const _=/^(?:1|on|yes|true|y)$/i.test(i.CTEST_PROGRESS_OUTPUT??"");return g("--progress")||_?"progress":"normal"}function ot(e,i,g){const _=I=>q(e,I);const F=e.flags.filter(
({isFilter:I})=>I);const[C,j]=[_("--stop-time"),_("--repeat-until-fail")];const B=_("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:F,filterText:F.flatMap(({typed:I})=>I.
map(o.ZL)).join(" "),configuration:_("--build-config")||void 0,interactiveMode:_("--interactive-debug-mode"),jobs:X(_("--parallel"),g),inheritedJobs:X(i.CTEST_PARALLEL_LEVEL?.trim()||void 0,g),specFile:_(
"--resource-spec-file"),timeout:Number(_("--timeout")??0),stopTime:C===void 0?void 0:m(C,new Date),testLoad:rt(_("--test-load")),repeat:N(j===void 0?_("--repeat"):`until-fail:${j}`),stopsOnFailure:_("\
--stop-on-failure")!==void 0,randomSeed:_("--schedule-random")===void 0?void 0:B,overwrites:e.flags.filter(({name:I})=>I==="--overwrite").map(I=>I.value),forTests:e.forTests,verbosity:it(e,i),needsEnabledTest:(_(
"--no-tests")??i.CTEST_NO_TESTS_ACTION)==="error",logFile:_("--output-log")}};const tt=e=>new u.g7([(0,O.z3)("bad-usage",e)]);function at({folder:e,preset:i},g){const[_,F]=[J(i?.args??[],e),J(g["ctest\
-args"],e)];const C=(j,{problem:B})=>B&&tt(B.about(j));return{flags:[..._.flags,...F.flags],forTests:[...i?.forTests??[],...F.forTests],problem:C("preset",_)??C("ctest-args",F)}}function ut(e,i){if(e["\
dry-run"]&&e.archive){return tt("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return n.aq.isFolder(i)?tt(`junit-file: ${i} is a folder. Name a file in it.`):void 0}function dt({
junitFile:e}){const i=(0,n.z3)(()=>{(0,f.hV)(d().dirname(e),{})});return i instanceof u.HR?new u.g7([(0,O.z3)("write-failed",i.about("junit-file"))]):void 0}async function et(e,i){const g=await(0,r.w)(
e,i);const _=g instanceof u.HR?{folder:d().resolve(e,i["build-dir"]??a.PZ),label:""}:g;const F=at(_,i);const C=d().join(_.folder,"junit",`${(0,l.Az)(i.shard)}.xml`);const j=d().resolve(e,i["junit-file"]??
q(F,"--output-junit")??C);const B=await(0,A.t)(e,i.timings);const I=await(0,P.A)(j);if(!(I instanceof u.HR)&&!i["dry-run"]){const K=B.includes(j);const st=(0,P.n)(j,I,i["rerun-failed"]||K);if(st)return st}
if(g instanceof u.HR)return g;const w=(0,p.VZ)({...process.env,...g.preset?.variables});const Z=F.problem??ut(i,j);if(Z)return Z;const nt=ot(F,w,c().availableParallelism());const ct=n.aq.list(d().dirname(
j)).filter(K=>K.endsWith(".xml")).map(K=>d().join(d().dirname(j),K));const ft=[_.folder,j,nt.logFile,i.archive].flatMap(K=>K??[]);const mt=[...ft.map(K=>d().resolve(e,K)),...ct,...B];return{build:_,junitFile:j,
args:nt,variables:w,ownFiles:mt,earlier:i["rerun-failed"]?I:void 0}}async function lt(e){await et((0,M.r0)(e).cwd,e)}}),5962:(function(x,y,t){t.d(y,{f:function(){return l},t:function(){return A}});var R=t(
2869);var c=t(3342);var $=t(578);var d=t(4756);var O=t(6877);const u=["flakyFailure","rerunFailure"];const M=["disabled","notrun"];function a(r){return o=>r.flatMap(({attributes:s})=>s.name===d.H3+o?s.
value??"":[])}function n({attributes:{time:r=""}}){const o=r.trim()===""?NaN:Number(r);return o>=0&&o<Infinity?o:NaN}function f(r,o){return{reason:o?.attributes.message??"",seconds:n(r),output:(0,O._z)(
r,"system-out")?.text??""}}function p(r){const{name:o="",classname:s=o,status:h="",file:D,line:U}=r.attributes;const m=["failed","lost","skipped"].find(E=>(0,O._z)(r,d.wK[E]));const v=r.children.filter(
E=>u.includes(E.name));const T=a((0,O._z)(r,"properties")?.children??[]);return{...f(r,m&&(0,O._z)(r,d.wK[m])),name:o,id:s,outcome:m??(M.includes(h)?"skipped":"passed"),failedAttempts:v.map(E=>f(E,E)),
place:D===void 0?void 0:{file:D,line:Number(U)||void 0},cause:T("cause")[0],command:T("command")[0],gpusNeeded:Number(T("gpus-needed")[0])||void 0}}async function l(r,o){const s=[];const h=await(0,O.cl)(
r,["testcase","property"],D=>{if(D.name==="property")s.push(D);else if(D.attributes.classname!==d.ZG)o(p(D))});return h??a(s)}function P(r){const o=R.Lp.find(s=>r.startsWith(`${s}: `));return o?{code:o,
message:r.slice(o.length+2)}:{code:"bad-report",message:r}}async function A(r){const o=[];const s=await l(r,v=>o.push({...v,seconds:v.seconds||0}));if(s instanceof c.HR)return s;const h=v=>s(v)[0]??"";
const D=v=>Number(h(v))||0;const U={index:D("shard"),count:D("shards")};const m=U.index>=1&&U.index<=U.count&&U.count<=$.b.shards;if(!h("split")||s("split").length>1||!m){return new c.HR("it is not th\
e JUnit report of one shard, as `cmake-rig test` writes it")}if(o.length!==D("tests")){return new c.HR(`it has ${o.length} of its ${D("tests")} results, so it was changed after the run`)}return{provenance:{
commit:h("commit"),changes:h("changes"),files:h("files"),configuration:h("configuration"),options:h("options"),filters:h("filters")},split:h("split"),packedSplit:s("packed-split").join(""),shard:U,isMerged:h(
"merged")==="true",gpus:D("gpus"),mostGpus:D("most-gpus"),seconds:D("seconds"),errors:s("error"),warnings:s("warning").map(P),results:o}}}),4254:(function(x,y,t){t.d(y,{U:function(){return U}});var R=t(
3024);var c=t.n(R);var $=t(6760);var d=t.n($);var O=t(2869);var u=t(3342);var M=t(5324);var a=t(1650);var n=t(4756);var f=t(8406);var p=t(6877);const l=32e3;const P=500;function A(m,v){const T=m.filter(
([,E])=>E!==void 0).map(([E,L])=>`${v}  <property${(0,p.$v)({name:n.H3+E,value:(0,M.ml)(String(L),l)})}/>
`);return T.length>0?`${v}<properties>
${T.join("")}${v}</properties>
`:""}const r=m=>`<system-out>${(0,p.X)(m)}</system-out>`;function o({outcome:m,reason:v,output:T}){const E=n.wK[m];if(!E)return[];const L=`<${E}${(0,p.$v)({message:v})}`;return[m==="skipped"?`${L}/>`:
`${L}>${(0,p.X)((0,f.pJ)(T))}</${E}>`]}function s(m){const{name:v,id:T,outcome:E,seconds:L,output:b,place:H,failedAttempts:z,cause:k,command:S,gpusNeeded:W}=m;const G=E==="passed"?"flakyFailure":"reru\
nFailure";const Q=N=>`<${G}${(0,p.$v)({message:N.reason,time:N.seconds.toFixed(3)})}>${r(N.output)}</${G}>`;const V=[...o(m),...z.map(Q),r(b)];const Y=(0,p.$v)({name:(0,M.ml)(v,l),classname:T,time:Number(
L.toFixed(3)),file:H?.file,line:H?.line});const J=S&&S.length<=l?S:void 0;const X=A([["cause",k],["command",J],["gpus-needed",W]],"    ");return`  <testcase${Y}>
${X}${V.map(N=>`    ${N}
`).join("")}  </testcase>
`}function h(m,v){const T=(0,p.$v)({name:`cmake-rig error ${v+1}`,classname:n.ZG,time:0});const E=(0,M.ml)(m,l);return`  <testcase${T}>
    <error${(0,p.$v)({message:E})}/>
  </testcase>
`}function D(m){const{provenance:v,shard:T,results:E,errors:L}=m;const b=S=>E.filter(W=>W.outcome===S).length;const H=(0,p.$v)({name:(0,n.Az)(T),tests:E.length+L.length,failures:b("failed"),errors:b("\
lost")+L.length,skipped:b("skipped"),time:E.reduce((S,W)=>S+W.seconds,0).toFixed(3)});const z=m.packedSplit.match(new RegExp(`.{1,${l}}`,"g"))??[];const k=[["split",m.split],...Object.entries(v),["sha\
rd",T.index],["shards",T.count],["merged",m.isMerged?"true":void 0],["tests",E.length],["gpus",m.gpus],["most-gpus",m.mostGpus],["seconds",m.seconds.toFixed(3)],...L.map(S=>["error",S]),...m.warnings.
map(({code:S,message:W})=>["warning",`${S}: ${W}`]),...z.map(S=>["packed-split",S])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${H}>
${A(k,"  ")}`}function U(m,v){const T=(0,a.z3)(()=>{c().mkdirSync(d().dirname(m),{recursive:true});c().writeFileSync(m,D(v));for(let E=0;E<v.results.length;E+=P){c().appendFileSync(m,v.results.slice(E,
E+P).map(s).join(""))}c().appendFileSync(m,`${v.errors.map(h).join("")}</testsuite>
`)});return T instanceof u.HR?(0,O.z3)("write-failed",T.about("junit-file")):void 0}}),4756:(function(x,y,t){t.d(y,{Az:function(){return d},H3:function(){return R},ZG:function(){return c},wK:function(){
return $}});const R="cmake-rig.";const c=`${R}run`;const $={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function d({index:O,count:u}){return`shard-${O}-of-${u}`}}),3840:(function(x,y,t){
t.d(y,{A:function(){return n},n:function(){return f}});var R=t(3024);var c=t.n(R);var $=t(2869);var d=t(3342);var O=t(1650);var u=t(5962);var M=t(4254);const a="This report is out of date. A later run\
 began, and did not get as far as its own report.";async function n(p){if(!O.aq.isFile(p))return new d.HR("there is no such file");const l=await(0,u.t)(p);return l instanceof d.HR?l:{...l,errors:l.errors.
filter(P=>P!==a)}}function f(p,l,P){const A=!P&&!((0,O.z3)(()=>{c().unlinkSync(p)})instanceof d.HR);const r=A?void 0:(0,M.U)(p,{...l,errors:[...l.errors,a]});const o="The report of an earlier run is s\
till there. Remove it, so that it cannot pass for this run.";return r&&new d.g7([(0,$.z3)(r.code,r.message,{hint:o})])}}),7162:(function(x,y,t){t.d(y,{I:function(){return d},t:function(){return O}});var R=t(
6760);var c=t.n(R);var $=t(1650);async function d(u,M){const a=c().resolve(u,M);if($.aq.isFile(a))return[a];const{globSync:n}=await Promise.all([t.e(6),t.e(382)]).then(t.bind(t,3382));const f={absolute:true,
dot:true,expandDirectories:false};const p=$.aq.isFolder(a)?n("**/*.xml",{...f,cwd:a}):n((0,$.sq)(M),{...f,cwd:u});return p.map(l=>c().normalize(l)).sort()}async function O(u,M){return(await Promise.all(
M.map(a=>d(u,a)))).flat()}}),8406:(function(x,y,t){t.d(y,{$H:function(){return O},C2:function(){return u},Mr:function(){return c},iI:function(){return d},pJ:function(){return M},s8:function(){return $}});
var R=t(968);function c({name:a,id:n},f,p){return{name:a,id:n,outcome:f,reason:p,seconds:0,output:"",failedAttempts:[]}}function $({outcome:a,failedAttempts:n}){return a==="passed"&&n.length>0}function d({
outcome:a}){return a==="failed"||a==="lost"}function O(a){return(0,R.$z)(a,({id:n})=>n)}function u(a,n){return[...new Map([...O(a),...O(n)]).values()].flat()}function M(a){return a.slice(-6e3).trimEnd().
slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(x,y,t){t.d(y,{$v:function(){return p},X:function(){return n},_z:function(){return a},cl:function(){return M}});var R=t(2560);var c=t.n(R);
var $=t(3342);var d=t(1650);const O=2e5;class u extends Error{}async function M(l,P,A){const r=[];const o=c().parser(true);o.onopentag=({name:s,attributes:h})=>{if(r.length===0&&!P.includes(s))return;
const D={name:s,attributes:h,children:[],text:""};r.at(-1)?.children.push(D);r.push(D)};o.onclosetag=()=>{const s=r.pop();if(s&&r.length===0)A(s)};o.ontext=o.oncdata=s=>{const h=r.at(-1);if(h)h.text=(h.
text+s).slice(-O)};o.onerror=({message:s})=>{throw new u(`it is not XML in UTF-8, or is cut short (${s.split("\n",1).join("")}, line ${o.line+1})`)};try{for await(const s of(0,d.w7)(l))o.write(s);o.close();
return void 0}catch(s){if(s instanceof u||(0,d.Or)(s))return new $.HR(s.message);throw s}}function a(l,P){return l?.children.find(A=>A.name===P)}function n(l){return l.replace(/[&<>"]/g,P=>`&#${P.charCodeAt(
0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function f(l){return n(l).replace(/[\t\n\r]/g,P=>`&#${P.charCodeAt(0)};`)}function p(l){return Object.entries(l).map(([P,A])=>A===
void 0?"":` ${P}="${f(String(A))}"`).join("")}}),3866:(function(x,y,t){t.d(y,{NF:function(){return A},sX:function(){return n},w:function(){return p}});var R=t(6760);var c=t.n(R);var $=t(2869);var d=t(
3342);var O=t(5324);var u=t(5552);var M=t(1650);var a=t(6906);const n="CTestTestfile.cmake";const f=["CMakeFiles","Testing","_deps"];async function p(r,o){const s=o.preset===void 0?void 0:await(await t.
e(156).then(t.bind(t,7156))).readPreset((0,a.g8)(r),o.preset);if(s instanceof d.HR){return new d.g7([(0,$.z3)("bad-usage",s.about("preset"))])}const h=o["build-dir"]??(s?c().relative(r,s.build)||".":u.
PZ);return{folder:c().resolve(r,h),label:`build-dir ${(0,O.TL)(h)}`,preset:s}}const l=r=>M.aq.isFile(c().join(r,"CMakeCache.txt"));function P(r){if(M.aq.isFile(c().join(r,n)))return[r];return M.aq.list(
r).filter(o=>!f.includes(o)).sort().map(o=>c().join(r,o)).filter(o=>M.aq.realPath(o)===o&&!l(o)).flatMap(o=>P(o))}function A(r){if(!M.aq.isFolder(r)){return new d.HR("the folder does not exist. Config\
ure and build first, or name another folder in build-dir")}if(M.aq.isFile(c().join(r,n)))return[r];const o=l(r)?P(M.aq.realPath(r)):[];return o.length>0?o:new d.HR("it has no tests. Configure a projec\
t that calls enable_testing()")}}),8655:(function(x,y,t){t.d(y,{DW:function(){return f},QD:function(){return r},WZ:function(){return o},hV:function(){return l},nM:function(){return A},v$:function(){return P},
zd:function(){return p}});var R=t(3024);var c=t.n(R);var $=t(8161);var d=t.n($);var O=t(6760);var u=t.n(O);var M=t(3589);var a=t(1650);function n(){return[process.env.RUNNER_TEMP].find(s=>s&&c().existsSync(
s))??d().tmpdir()}function f(){return c().mkdtempSync(u().join(n(),"cmake-rig-"))}function p(s){const h=process.getuid?.();const D=(0,M.o)(JSON.stringify([h,s]),16);const U=u().join(n(),`cmake-rig-${D}`);
const m=f();l(m,s);(0,a.CD)(()=>{c().renameSync(m,U)});const v=c().lstatSync(U,{throwIfNoEntry:false});const T=v?.isDirectory()&&(h===void 0||v.uid===h);if(!T||Object.entries(s).some(([E,L])=>a.aq.read(
u().join(U,E))!==L)){return m}P(m);return U}function l(s,h,D=420){c().mkdirSync(s,{recursive:true});for(const[U,m]of Object.entries(h)){c().writeFileSync(u().join(s,U),m,{mode:D})}}function P(s){c().rmSync(
s,{recursive:true,force:true})}function A(s){(0,a.CD)(()=>{c().unlinkSync(s)})}function r(s,h){c().mkdirSync(s,{recursive:true});return c().mkdtempSync(u().join(s,h))}function o(s,h){c().appendFileSync(
s,h)}})};;
