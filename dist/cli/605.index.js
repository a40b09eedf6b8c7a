"use strict";exports.id=605;exports.ids=[605];exports.modules={977:(function(W,y,t){t.d(y,{E:function(){return M},x:function(){return $}});var R=t(3342);var d=t(5324);const $=31;function l(a){if(a.kind==="sequence")
return a.parts.every(l);if(a.kind==="choice")return a.parts.some(l);return a.kind!=="byte"&&a.kind!=="+"}function v(a){return a==="*"||a==="+"||a==="?"}class c{text;mostGroups;offset=0;groups=0;constructor(s,f){
this.text=s;this.mostGroups=f}parse(){const s=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return s}choice(){const s=[this.sequence()];while(this.skip("|"))s.push(this.sequence());return{
kind:"choice",parts:s}}sequence(){const s=[];while(!["","|",")"].includes(this.peek()))s.push(this.repeated(this.atom()));return{kind:"sequence",parts:s}}repeated(s){const f=this.peek();if(!v(f))return s;
if(f!=="?"&&l(s))this.fail(`${f} repeats something that can be empty`);this.offset++;if(v(this.peek()))this.fail(`${this.peek()} follows ${f}`);return{kind:f,part:s}}atom(){const s=this.next();if(v(s))
this.fail(`${s} follows nothing`);if(s==="^")return{kind:"start"};if(s==="$")return{kind:"end"};if(s===".")return{kind:"byte",accepts:()=>true};if(s==="[")return this.set();if(s==="(")return this.group();
const f=s==="\\"?this.next():s;if(f==="")this.fail("it ends with a backslash");const E=f.charCodeAt(0);return{kind:"byte",accepts:_=>_===E}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const s=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return s}set(){const s=this.skip("^");const f=new Set;if(this.peek()==="]"||this.peek()==="\
-")f.add(this.next().charCodeAt(0));while(!this.skip("]")){const E=this.text.charCodeAt(this.offset-1);const _=this.next();if(_==="")this.fail("a [ is not closed");if(_==="-"&&this.peek()!=="]"&&this.
peek()!==""){const P=this.next().charCodeAt(0);if(P<E)this.fail("a range in [] runs backwards");for(let A=E+1;A<=P;A++)f.add(A)}else f.add(_.charCodeAt(0))}return{kind:"byte",accepts:E=>f.has(E)!==s}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(s){const f=this.peek()===s;if(f)this.offset++;return f}fail(s){throw new R.mB(s,this.offset)}}function M(a,s=$){
const f=Buffer.from(a).toString("latin1");const E=(0,R.H2)(()=>new c(f,s).parse());return E instanceof R.HR?new R.HR(`${(0,d.TL)(a)} is not a regular expression of CMake, because ${E.reason}`):E}}),8605:(function(W,y,t){
t.r(y);t.d(y,{makeJunitFolder:function(){return ft},readTestRequest:function(){return et},withdrawOldReport:function(){return mt}});var R=t(8161);var d=t.n(R);var $=t(6760);var l=t.n($);var v=t(2869);
var c=t(3342);var M=t(4768);var a=t(5552);var s=t(1650);var f=t(8655);var E=t(6092);var _=t(4756);var P=t(3840);var A=t(7162);var r=t(3866);var o=t(5995);var n=t(977);var u=t(5324);;const T=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const U=24*3600*1e3;function p(e,i){const g=/^\d\d?:\d\d/.test(e)?Date.parse(`${i.toDateString()} ${e}`):NaN;return g-Math.floor((g-i.getTime())/U)*U}const O=e=>e;const D=(e,i)=>l().resolve(i,e);const h=e=>{
const i=(0,n.E)(e);return i instanceof c.HR?i:e.replace(/^-/,"\\-")};function j(e,i){return g=>e.test(g)?g:new c.HR(`${(0,u.TL)(g)} is not ${i}`)}const K=j(/^\d+$/,"a whole number");const N=(e,i)=>/^[\d,]+$/.
test(e)||!s.aq.isFile(l().resolve(i,e))?j(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,i):D(e,i);const H=e=>Number.isNaN(p(e,new Date))?new c.HR(`${(0,u.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const z=[{names:["--tests-regex","-R"],value:h},{names:["--exclude-regex","-E"],value:h},{names:["--label-regex","-L"],value:h},{names:["--label-exclude","-LE"],value:h},
{names:["--fixture-exclude-any","-FA"],value:h},{names:["--fixture-exclude-setup","-FS"],value:h},{names:["--fixture-exclude-cleanup","-FC"],value:h},{names:["--tests-from-file"],value:D,since:"3.29"},
{names:["--exclude-from-file"],value:D,since:"3.29"},{names:["--tests-information","-I"],value:N},{names:["--union","-U"],value:O,bare:"ON"}];const S=[{names:["--build-config","-C"],value:O},{names:["\
--parallel","-j"],value:j(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:D},{names:["--timeout"],value:j(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-tim\
e"],value:H},{names:["--test-load"],value:K},{names:["--repeat"],value:j(T,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:j(/^[1-9]\d*$/,"a whole nu\
mber from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:K},{names:["--interactive-debug-mode"],value:O},{names:["--overwrite"],value:j(/=/,"o\
f the form Name=value")},{names:["--no-tests"],value:j(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:[
"--output-log","-O"],value:D},{names:["--output-junit"],value:D}];const I=(e,i={})=>e.split(/\s+/).map(g=>({...i,names:[g]}));const k=[...I(`--output-on-failure --debug --no-label-summary --no-subproj\
ect-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...I(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:O})];const Z=[...I("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...I("--test-dir --\
build-dir --source-dir",{refusal:"build-dir names the build"}),...I("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...I("-N --show-only",{refusal:"it runs no tests. cma\
ke-rig's own option dry-run lists them"}),...I(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...I("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const G=new Map([...z.map(e=>({...e,isFilter:true})),...S,...k,...Z].flatMap(e=>e.names.map(i=>[i,e])));function Q(e,i,g){const[,m=e,F]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const C=G.get(m);if(!C){const X=m.startsWith("--")?(0,u.kp)(m,G.keys()):void 0;return new c.HR(`${(0,u.TL)(e)} is not a flag of CTest that cmake-rig knows`,X)}if(C.refusal)return new c.HR(
`${m} cannot be used, as ${C.refusal}`);const[L=m]=C.names;if(!C.value){return F===void 0?{...C,name:L,value:"",typed:[e],words:[L]}:new c.HR(`${m} takes no value`)}const x=C.bare!==void 0&&(i[0]?.startsWith(
"-")??true);const B=F??(x?C.bare:i.shift());if(B===void 0)return new c.HR(`${m} needs a value`);const w=C.value(B,g);if(w instanceof c.HR)return new c.HR(`${m}: ${w.reason}`);return{...C,name:L,value:w,
typed:[m,B],words:[L,w]}}function V(e,i){const g=[...e];const m=[];let F;for(let C=g.shift();C!==void 0&&C!=="--";C=g.shift()){const L=Q(C,g,i);if(L instanceof c.HR)F??=L;else m.push(L)}return{flags:m,
forTests:g,problem:F}};function J(e,i){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,i):Number(e)||Infinity}function b(e){const[,i,g]=T.exec(e??"")??[];return i?{mode:i,times:Number(
g)}:void 0}function it(e){return e===void 0?void 0:Number(e)}function Y({flags:e},i){return e.findLast(g=>g.name===i)?.value}function at(e,i){const g=F=>Y(e,F)!==void 0;if(g("--quiet"))return"quiet";if(g(
"--verbose"))return"verbose";const m=/^(?:1|on|yes|true|y)$/i.test(i.CTEST_PROGRESS_OUTPUT??"");return g("--progress")||m?"progress":"normal"}function ut(e,i,g){const m=B=>Y(e,B);const F=e.flags.filter(
({isFilter:B})=>B);const[C,L]=[m("--stop-time"),m("--repeat-until-fail")];const x=m("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:F,filterText:F.flatMap(({typed:B})=>B.
map(o.ZL)).join(" "),configuration:m("--build-config")||void 0,interactiveMode:m("--interactive-debug-mode"),jobs:J(m("--parallel"),g),inheritedJobs:J(i.CTEST_PARALLEL_LEVEL?.trim()||void 0,g),specFile:m(
"--resource-spec-file"),timeout:Number(m("--timeout")??0),stopTime:C===void 0?void 0:p(C,new Date),testLoad:it(m("--test-load")),repeat:b(L===void 0?m("--repeat"):`until-fail:${L}`),stopsOnFailure:m("\
--stop-on-failure")!==void 0,randomSeed:m("--schedule-random")===void 0?void 0:x,overwrites:e.flags.filter(({name:B})=>B==="--overwrite").map(B=>B.value),forTests:e.forTests,verbosity:at(e,i),needsEnabledTest:(m(
"--no-tests")??i.CTEST_NO_TESTS_ACTION)==="error",logFile:m("--output-log")}};const q=e=>new c.g7([(0,v.z3)("bad-usage",e)]);function dt({folder:e,preset:i},g){const[m,F]=[V(i?.args??[],e),V(g["ctest-\
args"],e)];const C=(L,{problem:x})=>x&&q(x.about(L));return{flags:[...m.flags,...F.flags],forTests:[...i?.forTests??[],...F.forTests],problem:C("preset",m)??C("ctest-args",F)}}function lt(e,i){if(e["d\
ry-run"]&&e.archive){return q("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return s.aq.isFolder(i)?q(`junit-file: ${i} is a folder. Name a file in it.`):void 0}function ct(e){
const i=l().dirname(e);const g=s.aq.list(i).filter(m=>m.endsWith(".xml"));return g.map(m=>l().join(i,m)).filter(P.vq)}function ft({junitFile:e}){const i=(0,s.z3)(()=>{(0,f.hV)(l().dirname(e),{})});return i instanceof
c.HR?new c.g7([(0,v.z3)("write-failed",i.about("junit-file"))]):void 0}async function et(e,i){const g=await(0,r.w)(e,i);const m=g instanceof c.HR?{folder:l().resolve(e,i["build-dir"]??a.PZ),label:""}:
g;const F=dt(m,i);const C=l().join(m.folder,"junit",`${(0,_.Az)(i.shard)}.xml`);const L=l().resolve(e,i["junit-file"]??Y(F,"--output-junit")??C);const x=await(0,A.t)(e,i.timings);const B=i["rerun-fail\
ed"]?await(0,P.AB)(L):void 0;const w=i["rerun-failed"]||x.includes(L);const X=i["dry-run"]?void 0:await(0,P.ne)(L,w);if(X)return X;if(g instanceof c.HR)return g;const nt=(0,E.VZ)({...process.env,...g.
preset?.variables});const st=F.problem??lt(i,L);if(st)return st;const rt=ut(F,nt,d().availableParallelism());const ot=i["dry-run"]?{...rt,logFile:void 0}:rt;const pt=[L,ot.logFile,i.archive].flatMap(tt=>tt??
[]);const ht=[...[m.folder,l().join(m.folder,"Testing"),...pt].map(tt=>l().resolve(e,tt)),...ct(L),...x];return{build:m,junitFile:L,args:ot,variables:nt,ownFiles:ht,earlier:B}}async function mt(e){await et(
(0,M.r0)(e).cwd,e)}}),5962:(function(W,y,t){t.d(y,{f:function(){return _},t:function(){return A}});var R=t(2869);var d=t(3342);var $=t(578);var l=t(4756);var v=t(6877);const c=["flakyFailure","rerunFa\
ilure"];const M=["disabled","notrun"];function a(r){return o=>r.flatMap(({attributes:n})=>n.name===l.H3+o?n.value??"":[])}function s({attributes:{time:r=""}}){const o=r.trim()===""?NaN:Number(r);return o>=
0&&o<Infinity?o:NaN}function f(r,o){return{reason:o?.attributes.message??"",seconds:s(r),output:(0,v._z)(r,"system-out")?.text??""}}function E(r){const{name:o="",classname:n=o,status:u="",file:T,line:U}=r.
attributes;const p=["failed","lost","skipped"].find(h=>(0,v._z)(r,l.wK[h]));const O=r.children.filter(h=>c.includes(h.name));const D=a((0,v._z)(r,"properties")?.children??[]);return{...f(r,p&&(0,v._z)(
r,l.wK[p])),name:o,id:n,outcome:p??(M.includes(u)?"skipped":"passed"),failedAttempts:O.map(h=>f(h,h)),place:T===void 0?void 0:{file:T,line:Number(U)||void 0},cause:D("cause")[0],command:D("command")[0],
gpusNeeded:Number(D("gpus-needed")[0])||void 0}}async function _(r,o){const n=[];const u=await(0,v.cl)(r,["testcase","property"],T=>{if(T.name==="property")n.push(T);else if(T.attributes.classname!==l.
ZG)o(E(T))});return u??a(n)}function P(r){const o=R.Lp.find(n=>r.startsWith(`${n}: `));return o?{code:o,message:r.slice(o.length+2)}:{code:"bad-report",message:r}}async function A(r){const o=[];const n=await _(
r,O=>o.push({...O,seconds:O.seconds||0}));if(n instanceof d.HR)return n;const u=O=>n(O)[0]??"";const T=O=>Number(u(O))||0;const U={index:T("shard"),count:T("shards")};const p=U.index>=1&&U.index<=U.count&&
U.count<=$.b.shards;if(!u("split")||n("split").length>1||!p){return new d.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(o.length!==T("tests")){return new d.HR(`it has\
 ${o.length} of its ${T("tests")} results, so it was changed after the run`)}return{provenance:{commit:u("commit"),changes:u("changes"),files:u("files"),configuration:u("configuration"),options:u("opt\
ions"),filters:u("filters")},split:u("split"),packedSplit:n("packed-split").join(""),shard:U,isMerged:u("merged")==="true",gpus:T("gpus"),mostGpus:T("most-gpus"),seconds:T("seconds"),errors:n("error"),
warnings:n("warning").map(P),results:o}}}),4254:(function(W,y,t){t.d(y,{U:function(){return U}});var R=t(3024);var d=t.n(R);var $=t(6760);var l=t.n($);var v=t(2869);var c=t(3342);var M=t(5324);var a=t(
1650);var s=t(4756);var f=t(8406);var E=t(6877);const _=32e3;const P=500;function A(p,O){const D=p.filter(([,h])=>h!==void 0).map(([h,j])=>`${O}  <property${(0,E.$v)({name:s.H3+h,value:(0,M.ml)(String(
j),_)})}/>
`);return D.length>0?`${O}<properties>
${D.join("")}${O}</properties>
`:""}const r=p=>`<system-out>${(0,E.X)(p)}</system-out>`;function o({outcome:p,reason:O,output:D}){const h=s.wK[p];if(!h)return[];const j=`<${h}${(0,E.$v)({message:O})}`;return[p==="skipped"?`${j}/>`:
`${j}>${(0,E.X)((0,f.pJ)(D))}</${h}>`]}function n(p){const{name:O,id:D,outcome:h,seconds:j,output:K,place:N,failedAttempts:H,cause:z,command:S,gpusNeeded:I}=p;const k=h==="passed"?"flakyFailure":"reru\
nFailure";const Z=b=>`<${k}${(0,E.$v)({message:b.reason,time:b.seconds.toFixed(3)})}>${r(b.output)}</${k}>`;const G=[...o(p),...H.map(Z),r(K)];const Q=(0,E.$v)({name:(0,M.ml)(O,_),classname:D,time:Number(
j.toFixed(3)),file:N?.file,line:N?.line});const V=S&&S.length<=_?S:void 0;const J=A([["cause",z],["command",V],["gpus-needed",I]],"    ");return`  <testcase${Q}>
${J}${G.map(b=>`    ${b}
`).join("")}  </testcase>
`}function u(p,O){const D=(0,E.$v)({name:`cmake-rig error ${O+1}`,classname:s.ZG,time:0});const h=(0,M.ml)(p,_);return`  <testcase${D}>
    <error${(0,E.$v)({message:h})}/>
  </testcase>
`}function T(p){const{provenance:O,shard:D,results:h,errors:j}=p;const K=S=>h.filter(I=>I.outcome===S).length;const N=(0,E.$v)({name:(0,s.Az)(D),tests:h.length+j.length,failures:K("failed"),errors:K("\
lost")+j.length,skipped:K("skipped"),time:h.reduce((S,I)=>S+I.seconds,0).toFixed(3)});const H=p.packedSplit.match(new RegExp(`.{1,${_}}`,"g"))??[];const z=[["split",p.split],...Object.entries(O),["sha\
rd",D.index],["shards",D.count],["merged",p.isMerged?"true":void 0],["tests",h.length],["gpus",p.gpus],["most-gpus",p.mostGpus],["seconds",p.seconds.toFixed(3)],...j.map(S=>["error",S]),...p.warnings.
map(({code:S,message:I})=>["warning",`${S}: ${I}`]),...H.map(S=>["packed-split",S])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${N}>
${A(z,"  ")}`}function U(p,O){const D=(0,a.z3)(()=>{d().mkdirSync(l().dirname(p),{recursive:true});d().writeFileSync(p,T(O));for(let h=0;h<O.results.length;h+=P){d().appendFileSync(p,O.results.slice(h,
h+P).map(n).join(""))}d().appendFileSync(p,`${O.errors.map(u).join("")}</testsuite>
`)});return D instanceof c.HR?(0,v.z3)("write-failed",D.about("junit-file")):void 0}}),4756:(function(W,y,t){t.d(y,{Az:function(){return l},H3:function(){return R},ZG:function(){return d},wK:function(){
return $}});const R="cmake-rig.";const d=`${R}run`;const $={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function l({index:v,count:c}){return`shard-${v}-of-${c}`}}),3840:(function(W,y,t){
t.d(y,{AB:function(){return f},ne:function(){return A},vq:function(){return E}});var R=t(3024);var d=t.n(R);var $=t(2869);var l=t(3342);var v=t(1650);var c=t(5962);var M=t(4254);var a=t(4756);const s="\
This report is out of date. A later run began, and did not get as far as its own report.";async function f(r){if(!v.aq.isFile(r))return new l.HR("there is no such file");const o=await(0,c.t)(r);if(o instanceof
l.HR)return o;return{...o,errors:o.errors.filter(n=>n!==s)}}function E(r){const o=v.aq.isFile(r)?(0,v.CD)(()=>_(r)):void 0;return o?.includes(`name="${a.H3}split"`)??false}function _(r){const[o,n]=[d().
openSync(r,"r"),Buffer.alloc(1e3)];const u=d().readSync(o,n);d().closeSync(o);return n.toString("utf8",0,u)}function P(r){const o=(0,v.z3)(()=>{d().unlinkSync(r)});return!(o instanceof l.HR)}async function A(r,o){
if(!E(r)||!o&&P(r))return void 0;const n=await f(r);if(n instanceof l.HR)return void 0;const u=(0,M.U)(r,{...n,errors:[...n.errors,s]});const T="The report of an earlier run is still there. Remove it,\
 so that it cannot pass for this run.";return u&&new l.g7([(0,$.z3)(u.code,u.message,{hint:T})])}}),7162:(function(W,y,t){t.d(y,{I:function(){return l},t:function(){return v}});var R=t(6760);var d=t.n(
R);var $=t(1650);async function l(c,M){const a=d().resolve(c,M);if($.aq.isFile(a))return[a];const{globSync:s}=await Promise.all([t.e(6),t.e(382)]).then(t.bind(t,3382));const f={absolute:true,dot:true,
expandDirectories:false};const E=$.aq.isFolder(a)?s("**/*.xml",{...f,cwd:a}):s((0,$.sq)(M),{...f,cwd:c});return E.map(_=>d().normalize(_)).sort()}async function v(c,M){return(await Promise.all(M.map(a=>l(
c,a)))).flat()}}),8406:(function(W,y,t){t.d(y,{$H:function(){return v},C2:function(){return c},Mr:function(){return d},iI:function(){return l},pJ:function(){return M},s8:function(){return $}});var R=t(
968);function d({name:a,id:s},f,E){return{name:a,id:s,outcome:f,reason:E,seconds:0,output:"",failedAttempts:[]}}function $({outcome:a,failedAttempts:s}){return a==="passed"&&s.length>0}function l({outcome:a}){
return a==="failed"||a==="lost"}function v(a){return(0,R.$z)(a,({id:s})=>s)}function c(a,s){return[...new Map([...v(a),...v(s)]).values()].flat()}function M(a){return a.slice(-6e3).trimEnd().slice(-3e3).
split("\n").slice(-40).join("\n")}}),6877:(function(W,y,t){t.d(y,{$v:function(){return E},X:function(){return s},_z:function(){return a},cl:function(){return M}});var R=t(2560);var d=t.n(R);var $=t(3342);
var l=t(1650);const v=2e5;class c extends Error{}async function M(_,P,A){const r=[];const o=d().parser(true);o.onopentag=({name:n,attributes:u})=>{if(r.length===0&&!P.includes(n))return;const T={name:n,
attributes:u,children:[],text:""};r.at(-1)?.children.push(T);r.push(T)};o.onclosetag=()=>{const n=r.pop();if(n&&r.length===0)A(n)};o.ontext=o.oncdata=n=>{const u=r.at(-1);if(u)u.text=(u.text+n).slice(
-v)};o.onerror=({message:n})=>{throw new c(`it is not XML in UTF-8, or is cut short (${n.split("\n",1).join("")}, line ${o.line+1})`)};try{for await(const n of(0,l.w7)(_))o.write(n);o.close();return void 0}catch(n){
if(n instanceof c||(0,l.Or)(n))return new $.HR(n.message);throw n}}function a(_,P){return _?.children.find(A=>A.name===P)}function s(_){return _.replace(/[&<>"]/g,P=>`&#${P.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,
"\uFFFD")}function f(_){return s(_).replace(/[\t\n\r]/g,P=>`&#${P.charCodeAt(0)};`)}function E(_){return Object.entries(_).map(([P,A])=>A===void 0?"":` ${P}="${f(String(A))}"`).join("")}}),3866:(function(W,y,t){
t.d(y,{NF:function(){return A},sX:function(){return s},w:function(){return E}});var R=t(6760);var d=t.n(R);var $=t(2869);var l=t(3342);var v=t(5324);var c=t(5552);var M=t(1650);var a=t(6906);const s="\
CTestTestfile.cmake";const f=["CMakeFiles","Testing","_deps"];async function E(r,o){const n=o.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,a.g8)(r),o.preset);if(n instanceof
l.HR){return new l.g7([(0,$.z3)("bad-usage",n.about("preset"))])}const u=o["build-dir"]??(n?d().relative(r,n.build)||".":c.PZ);return{folder:d().resolve(r,u),label:`build-dir ${(0,v.TL)(u)}`,preset:n}}
const _=r=>M.aq.isFile(d().join(r,"CMakeCache.txt"));function P(r){if(M.aq.isFile(d().join(r,s)))return[r];return M.aq.list(r).filter(o=>!f.includes(o)).sort().map(o=>d().join(r,o)).filter(o=>M.aq.realPath(
o)===o&&!_(o)).flatMap(o=>P(o))}function A(r){if(!M.aq.isFolder(r)){return new l.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(M.aq.isFile(d().join(
r,s)))return[r];const o=_(r)?P(M.aq.realPath(r)):[];return o.length>0?o:new l.HR("it has no tests. Configure a project that calls enable_testing()")}}),8655:(function(W,y,t){t.d(y,{DW:function(){return f},
QD:function(){return r},WZ:function(){return o},hV:function(){return _},nM:function(){return A},v$:function(){return P},zd:function(){return E}});var R=t(3024);var d=t.n(R);var $=t(8161);var l=t.n($);
var v=t(6760);var c=t.n(v);var M=t(3589);var a=t(1650);function s(){return[process.env.RUNNER_TEMP].find(n=>n&&d().existsSync(n))??l().tmpdir()}function f(){return d().mkdtempSync(c().join(s(),"cmake-\
rig-"))}function E(n){const u=process.getuid?.();const T=(0,M.o)(JSON.stringify([u,n]),16);const U=c().join(s(),`cmake-rig-${T}`);const p=f();_(p,n);(0,a.CD)(()=>{d().renameSync(p,U)});const O=d().lstatSync(
U,{throwIfNoEntry:false});const D=O?.isDirectory()&&(u===void 0||O.uid===u);if(!D||Object.entries(n).some(([h,j])=>a.aq.read(c().join(U,h))!==j)){return p}P(p);return U}function _(n,u,T=420){d().mkdirSync(
n,{recursive:true});for(const[U,p]of Object.entries(u)){d().writeFileSync(c().join(n,U),p,{mode:T})}}function P(n){d().rmSync(n,{recursive:true,force:true})}function A(n){(0,a.CD)(()=>{d().unlinkSync(
n)})}function r(n,u){d().mkdirSync(n,{recursive:true});return d().mkdtempSync(c().join(n,u))}function o(n,u){d().appendFileSync(n,u)}})};;
