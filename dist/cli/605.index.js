"use strict";exports.id=605;exports.ids=[605];exports.modules={977:(function(W,y,t){t.d(y,{E:function(){return M},x:function(){return $}});var R=t(3342);var d=t(5324);const $=31;function c(p){if(p.kind==="sequence")
return p.parts.every(c);if(p.kind==="choice")return p.parts.some(c);return p.kind!=="byte"&&p.kind!=="+"}function O(p){return p==="*"||p==="+"||p==="?"}class l{text;mostGroups;offset=0;groups=0;constructor(n,a){
this.text=n;this.mostGroups=a}parse(){const n=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return n}choice(){const n=[this.sequence()];while(this.skip("|"))n.push(this.sequence());return{
kind:"choice",parts:n}}sequence(){const n=[];while(!["","|",")"].includes(this.peek()))n.push(this.repeated(this.atom()));return{kind:"sequence",parts:n}}repeated(n){const a=this.peek();if(!O(a))return n;
if(a!=="?"&&c(n))this.fail(`${a} repeats something that can be empty`);this.offset++;if(O(this.peek()))this.fail(`${this.peek()} follows ${a}`);return{kind:a,part:n}}atom(){const n=this.next();if(O(n))
this.fail(`${n} follows nothing`);if(n==="^")return{kind:"start"};if(n==="$")return{kind:"end"};if(n===".")return{kind:"byte",accepts:()=>true};if(n==="[")return this.set();if(n==="(")return this.group();
const a=n==="\\"?this.next():n;if(a==="")this.fail("it ends with a backslash");const _=a.charCodeAt(0);return{kind:"byte",accepts:h=>h===_}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const n=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return n}set(){const n=this.skip("^");const a=new Set;if(this.peek()==="]"||this.peek()==="\
-")a.add(this.next().charCodeAt(0));while(!this.skip("]")){const _=this.text.charCodeAt(this.offset-1);const h=this.next();if(h==="")this.fail("a [ is not closed");if(h==="-"&&this.peek()!=="]"&&this.
peek()!==""){const P=this.next().charCodeAt(0);if(P<_)this.fail("a range in [] runs backwards");for(let A=_+1;A<=P;A++)a.add(A)}else a.add(h.charCodeAt(0))}return{kind:"byte",accepts:_=>a.has(_)!==n}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(n){const a=this.peek()===n;if(a)this.offset++;return a}fail(n){throw new R.mB(n,this.offset)}}function M(p,n=$){
const a=Buffer.from(p).toString("latin1");const _=(0,R.H2)(()=>new l(a,n).parse());return _ instanceof R.HR?new R.HR(`${(0,d.TL)(p)} is not a regular expression of CMake, because ${_.reason}`):_}}),8605:(function(W,y,t){
t.r(y);t.d(y,{makeJunitFolder:function(){return ft},readTestRequest:function(){return et},withdrawOldReport:function(){return mt}});var R=t(8161);var d=t.n(R);var $=t(6760);var c=t.n($);var O=t(2869);
var l=t(3342);var M=t(4768);var p=t(5552);var n=t(1650);var a=t(8655);var _=t(6092);var h=t(4756);var P=t(3840);var A=t(7162);var r=t(3866);var i=t(5995);var s=t(977);var u=t(5324);;const T=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const U=24*3600*1e3;function m(e,o){const g=/^\d\d?:\d\d/.test(e)?Date.parse(`${o.toDateString()} ${e}`):NaN;return g-Math.floor((g-o.getTime())/U)*U}const v=e=>e;const D=(e,o)=>c().resolve(o,e);const E=e=>{
const o=(0,s.E)(e);return o instanceof l.HR?o:e.replace(/^-/,"\\-")};function j(e,o){return g=>e.test(g)?g:new l.HR(`${(0,u.TL)(g)} is not ${o}`)}const K=j(/^\d+$/,"a whole number");const N=(e,o)=>/^[\d,]+$/.
test(e)||!n.aq.isFile(c().resolve(o,e))?j(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,o):D(e,o);const H=e=>Number.isNaN(m(e,new Date))?new l.HR(`${(0,u.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const z=[{names:["--tests-regex","-R"],value:E},{names:["--exclude-regex","-E"],value:E},{names:["--label-regex","-L"],value:E},{names:["--label-exclude","-LE"],value:E},
{names:["--fixture-exclude-any","-FA"],value:E},{names:["--fixture-exclude-setup","-FS"],value:E},{names:["--fixture-exclude-cleanup","-FC"],value:E},{names:["--tests-from-file"],value:D,since:"3.29"},
{names:["--exclude-from-file"],value:D,since:"3.29"},{names:["--tests-information","-I"],value:N},{names:["--union","-U"],value:v,bare:"ON"}];const S=[{names:["--build-config","-C"],value:v},{names:["\
--parallel","-j"],value:j(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:D},{names:["--timeout"],value:j(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-tim\
e"],value:H},{names:["--test-load"],value:K},{names:["--repeat"],value:j(T,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:j(/^[1-9]\d*$/,"a whole nu\
mber from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:K},{names:["--interactive-debug-mode"],value:v},{names:["--overwrite"],value:j(/=/,"o\
f the form Name=value")},{names:["--no-tests"],value:j(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:[
"--output-log","-O"],value:D},{names:["--output-junit"],value:D}];const F=(e,o={})=>e.split(/\s+/).map(g=>({...o,names:[g]}));const k=[...F(`--output-on-failure --debug --no-label-summary --no-subproj\
ect-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...F(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:v})];const Z=[...F("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...F("--test-dir --\
build-dir --source-dir",{refusal:"build-dir names the build"}),...F("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...F("-N --show-only",{refusal:"it runs no tests. cma\
ke-rig's own option dry-run lists them"}),...F(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...F("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const G=new Map([...z.map(e=>({...e,isFilter:true})),...S,...k,...Z].flatMap(e=>e.names.map(o=>[o,e])));function Q(e,o,g){const[,f=e,I]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const C=G.get(f);if(!C){const X=f.startsWith("--")?(0,u.kp)(f,G.keys()):void 0;return new l.HR(`${(0,u.TL)(e)} is not a flag of CTest that cmake-rig knows`,X)}if(C.refusal)return new l.HR(
`${f} cannot be used, as ${C.refusal}`);const[L=f]=C.names;if(!C.value){return I===void 0?{...C,name:L,value:"",typed:[e],words:[L]}:new l.HR(`${f} takes no value`)}const x=C.bare!==void 0&&(o[0]?.startsWith(
"-")??true);const B=I??(x?C.bare:o.shift());if(B===void 0)return new l.HR(`${f} needs a value`);const w=C.value(B,g);if(w instanceof l.HR)return new l.HR(`${f}: ${w.reason}`);return{...C,name:L,value:w,
typed:[f,B],words:[L,w]}}function V(e,o){const g=[...e];const f=[];let I;for(let C=g.shift();C!==void 0&&C!=="--";C=g.shift()){const L=Q(C,g,o);if(L instanceof l.HR)I??=L;else f.push(L)}return{flags:f,
forTests:g,problem:I}};function J(e,o){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,o):Number(e)||Infinity}function b(e){const[,o,g]=T.exec(e??"")??[];return o?{mode:o,times:Number(
g)}:void 0}function ot(e){return e===void 0?void 0:Number(e)}function Y({flags:e},o){return e.findLast(g=>g.name===o)?.value}function at(e,o){const g=I=>Y(e,I)!==void 0;if(g("--quiet"))return"quiet";if(g(
"--verbose"))return"verbose";const f=/^(?:1|on|yes|true|y)$/i.test(o.CTEST_PROGRESS_OUTPUT??"");return g("--progress")||f?"progress":"normal"}function ut(e,o,g){const f=B=>Y(e,B);const I=e.flags.filter(
({isFilter:B})=>B);const[C,L]=[f("--stop-time"),f("--repeat-until-fail")];const x=f("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:I,filterText:I.flatMap(({typed:B})=>B.
map(i.ZL)).join(" "),configuration:f("--build-config")||void 0,interactiveMode:f("--interactive-debug-mode"),jobs:J(f("--parallel"),g),inheritedJobs:J(o.CTEST_PARALLEL_LEVEL?.trim()||void 0,g),specFile:f(
"--resource-spec-file"),timeout:Number(f("--timeout")??0),stopTime:C===void 0?void 0:m(C,new Date),testLoad:ot(f("--test-load")),repeat:b(L===void 0?f("--repeat"):`until-fail:${L}`),stopsOnFailure:f("\
--stop-on-failure")!==void 0,randomSeed:f("--schedule-random")===void 0?void 0:x,overwrites:e.flags.filter(({name:B})=>B==="--overwrite").map(B=>B.value),forTests:e.forTests,verbosity:at(e,o),needsEnabledTest:(f(
"--no-tests")??o.CTEST_NO_TESTS_ACTION)==="error",logFile:f("--output-log")}};const q=e=>new l.g7([(0,O.z3)("bad-usage",e)]);function dt({folder:e,preset:o},g){const[f,I]=[V(o?.args??[],e),V(g["ctest-\
args"],e)];const C=(L,{problem:x})=>x&&q(x.about(L));return{flags:[...f.flags,...I.flags],forTests:[...o?.forTests??[],...I.forTests],problem:C("preset",f)??C("ctest-args",I)}}function lt(e,o){if(e["d\
ry-run"]&&e.archive){return q("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return n.aq.isFolder(o)?q(`junit-file: ${o} is a folder. Name a file in it.`):void 0}function ct(e){
const o=c().dirname(e);const g=n.aq.list(o).filter(f=>f.endsWith(".xml"));return g.map(f=>c().join(o,f)).filter(P.vq)}function ft({junitFile:e}){const o=(0,n.z3)(()=>{(0,a.hV)(c().dirname(e),{})});return o instanceof
l.HR?new l.g7([(0,O.z3)("write-failed",o.about("junit-file"))]):void 0}async function et(e,o){const g=await(0,r.w)(e,o);const f=g instanceof l.HR?{folder:c().resolve(e,o["build-dir"]??p.PZ),label:""}:
g;const I=dt(f,o);const C=c().join(f.folder,"junit",`${(0,h.Az)(o.shard)}.xml`);const L=c().resolve(e,o["junit-file"]??Y(I,"--output-junit")??C);const x=await(0,A.t)(e,o.timings);const B=o["rerun-fail\
ed"]?await(0,P.AB)(L):void 0;const w=o["rerun-failed"]||x.includes(L);const X=o["dry-run"]?void 0:await(0,P.ne)(L,w);if(X)return X;if(g instanceof l.HR)return g;const nt=(0,_.VZ)({...process.env,...g.
preset?.variables});const st=I.problem??lt(o,L);if(st)return st;const rt=ut(I,nt,d().availableParallelism());const it=o["dry-run"]?{...rt,logFile:void 0}:rt;const pt=[L,it.logFile,o.archive].flatMap(tt=>tt??
[]);const ht=[...[f.folder,c().join(f.folder,"Testing"),...pt].map(tt=>c().resolve(e,tt)),...ct(L),...x];return{build:f,junitFile:L,args:it,variables:nt,ownFiles:ht,earlier:B}}async function mt(e){await et(
(0,M.r0)(e).cwd,e)}}),5962:(function(W,y,t){t.d(y,{f:function(){return h},t:function(){return A}});var R=t(2869);var d=t(3342);var $=t(578);var c=t(4756);var O=t(6877);const l=["flakyFailure","rerunFa\
ilure"];const M=["disabled","notrun"];function p(r){return i=>r.flatMap(({attributes:s})=>s.name===c.H3+i?s.value??"":[])}function n({attributes:{time:r=""}}){const i=r.trim()===""?NaN:Number(r);return i>=
0&&i<Infinity?i:NaN}function a(r,i){return{reason:i?.attributes.message??"",seconds:n(r),output:(0,O._z)(r,"system-out")?.text??""}}function _(r){const{name:i="",classname:s=i,status:u="",file:T,line:U}=r.
attributes;const m=["failed","lost","skipped"].find(E=>(0,O._z)(r,c.wK[E]));const v=r.children.filter(E=>l.includes(E.name));const D=p((0,O._z)(r,"properties")?.children??[]);return{...a(r,m&&(0,O._z)(
r,c.wK[m])),name:i,id:s,outcome:m??(M.includes(u)?"skipped":"passed"),failedAttempts:v.map(E=>a(E,E)),place:T===void 0?void 0:{file:T,line:Number(U)||void 0},cause:D("cause")[0],command:D("command")[0],
gpusNeeded:Number(D("gpus-needed")[0])||void 0}}async function h(r,i){const s=[];const u=await(0,O.cl)(r,["testcase","property"],T=>{if(T.name==="property")s.push(T);else if(T.attributes.classname!==c.
ZG)i(_(T))});return u??p(s)}function P(r){const i=R.Lp.find(s=>r.startsWith(`${s}: `));return i?{code:i,message:r.slice(i.length+2)}:{code:"bad-report",message:r}}async function A(r){const i=[];const s=await h(
r,v=>i.push({...v,seconds:v.seconds||0}));if(s instanceof d.HR)return s;const u=v=>s(v)[0]??"";const T=v=>Number(u(v))||0;const U={index:T("shard"),count:T("shards")};const m=U.index>=1&&U.index<=U.count&&
U.count<=$.b.shards;if(!u("split")||s("split").length>1||!m){return new d.HR("it is not the JUnit report of one shard, as `cmake-rig test` writes it")}if(i.length!==T("tests")){return new d.HR(`it has\
 ${i.length} of its ${T("tests")} results, so it was changed after the run`)}return{provenance:{commit:u("commit"),changes:u("changes"),files:u("files"),configuration:u("configuration"),options:u("opt\
ions"),filters:u("filters")},split:u("split"),packedSplit:s("packed-split").join(""),shard:U,isMerged:u("merged")==="true",gpus:T("gpus"),mostGpus:T("most-gpus"),seconds:T("seconds"),errors:s("error"),
warnings:s("warning").map(P),results:i}}}),4254:(function(W,y,t){t.d(y,{U:function(){return U}});var R=t(3024);var d=t.n(R);var $=t(6760);var c=t.n($);var O=t(2869);var l=t(3342);var M=t(5324);var p=t(
1650);var n=t(4756);var a=t(8406);var _=t(6877);const h=32e3;const P=500;function A(m,v){const D=m.filter(([,E])=>E!==void 0).map(([E,j])=>`${v}  <property${(0,_.$v)({name:n.H3+E,value:(0,M.ml)(String(
j),h)})}/>
`);return D.length>0?`${v}<properties>
${D.join("")}${v}</properties>
`:""}const r=m=>`<system-out>${(0,_.X)(m)}</system-out>`;function i({outcome:m,reason:v,output:D}){const E=n.wK[m];if(!E)return[];const j=`<${E}${(0,_.$v)({message:v})}`;return[m==="skipped"?`${j}/>`:
`${j}>${(0,_.X)((0,a.pJ)(D))}</${E}>`]}function s(m){const{name:v,id:D,outcome:E,seconds:j,output:K,place:N,failedAttempts:H,cause:z,command:S,gpusNeeded:F}=m;const k=E==="passed"?"flakyFailure":"reru\
nFailure";const Z=b=>`<${k}${(0,_.$v)({message:b.reason,time:b.seconds.toFixed(3)})}>${r(b.output)}</${k}>`;const G=[...i(m),...H.map(Z),r(K)];const Q=(0,_.$v)({name:(0,M.ml)(v,h),classname:D,time:Number(
j.toFixed(3)),file:N?.file,line:N?.line});const V=S&&S.length<=h?S:void 0;const J=A([["cause",z],["command",V],["gpus-needed",F]],"    ");return`  <testcase${Q}>
${J}${G.map(b=>`    ${b}
`).join("")}  </testcase>
`}function u(m,v){const D=(0,_.$v)({name:`cmake-rig error ${v+1}`,classname:n.ZG,time:0});const E=(0,M.ml)(m,h);return`  <testcase${D}>
    <error${(0,_.$v)({message:E})}/>
  </testcase>
`}function T(m){const{provenance:v,shard:D,results:E,errors:j}=m;const K=S=>E.filter(F=>F.outcome===S).length;const N=(0,_.$v)({name:(0,n.Az)(D),tests:E.length+j.length,failures:K("failed"),errors:K("\
lost")+j.length,skipped:K("skipped"),time:E.reduce((S,F)=>S+F.seconds,0).toFixed(3)});const H=m.packedSplit.match(new RegExp(`.{1,${h}}`,"g"))??[];const z=[["split",m.split],...Object.entries(v),["sha\
rd",D.index],["shards",D.count],["merged",m.isMerged?"true":void 0],["tests",E.length],["gpus",m.gpus],["most-gpus",m.mostGpus],["seconds",m.seconds.toFixed(3)],...j.map(S=>["error",S]),...m.warnings.
map(({code:S,message:F})=>["warning",`${S}: ${F}`]),...H.map(S=>["packed-split",S])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${N}>
${A(z,"  ")}`}function U(m,v){const D=(0,p.z3)(()=>{d().mkdirSync(c().dirname(m),{recursive:true});d().writeFileSync(m,T(v));for(let E=0;E<v.results.length;E+=P){d().appendFileSync(m,v.results.slice(E,
E+P).map(s).join(""))}d().appendFileSync(m,`${v.errors.map(u).join("")}</testsuite>
`)});return D instanceof l.HR?(0,O.z3)("write-failed",D.about("junit-file")):void 0}}),4756:(function(W,y,t){t.d(y,{Az:function(){return c},H3:function(){return R},ZG:function(){return d},wK:function(){
return $}});const R="cmake-rig.";const d=`${R}run`;const $={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};function c({index:O,count:l}){return`shard-${O}-of-${l}`}}),3840:(function(W,y,t){
t.d(y,{AB:function(){return a},ne:function(){return A},vq:function(){return _}});var R=t(3024);var d=t.n(R);var $=t(2869);var c=t(3342);var O=t(1650);var l=t(5962);var M=t(4254);var p=t(4756);const n="\
This report is out of date. A later run began, and did not get as far as its own report.";async function a(r){if(!O.aq.isFile(r))return new c.HR("there is no such file");const i=await(0,l.t)(r);if(i instanceof
c.HR)return i;return{...i,errors:i.errors.filter(s=>s!==n)}}function _(r){const i=O.aq.isFile(r)?(0,O.CD)(()=>h(r)):void 0;return i?.includes(`name="${p.H3}split"`)??false}function h(r){const[i,s]=[d().
openSync(r,"r"),Buffer.alloc(1e3)];const u=d().readSync(i,s);d().closeSync(i);return s.toString("utf8",0,u)}function P(r){const i=(0,O.z3)(()=>{d().unlinkSync(r)});return!(i instanceof c.HR)}async function A(r,i){
if(!_(r)||!i&&P(r))return void 0;const s=await a(r);if(s instanceof c.HR)return void 0;const u=(0,M.U)(r,{...s,errors:[...s.errors,n]});const T="The report of an earlier run is still there. Remove it,\
 so that it cannot pass for this run.";return u&&new c.g7([(0,$.z3)(u.code,u.message,{hint:T})])}}),7162:(function(W,y,t){t.d(y,{I:function(){return c},t:function(){return O}});var R=t(6760);var d=t.n(
R);var $=t(1650);async function c(l,M){const p=d().resolve(l,M);if($.aq.isFile(p))return[p];const{globSync:n}=await Promise.all([t.e(6),t.e(382)]).then(t.bind(t,3382));const a={absolute:true,dot:true,
expandDirectories:false};const _=$.aq.isFolder(p)?n("**/*.xml",{...a,cwd:p}):n((0,$.sq)(M),{...a,cwd:l});return _.map(h=>d().normalize(h)).sort()}async function O(l,M){return(await Promise.all(M.map(p=>c(
l,p)))).flat()}}),8406:(function(W,y,t){t.d(y,{$H:function(){return l},C2:function(){return M},Mr:function(){return $},eI:function(){return d},iI:function(){return O},pJ:function(){return p},s8:function(){
return c}});var R=t(968);const d={disabled:"Disabled",itself:"It skipped itself"};function $({name:n,id:a},_,h){return{name:n,id:a,outcome:_,reason:h,seconds:0,output:"",failedAttempts:[]}}function c({
outcome:n,failedAttempts:a}){return n==="passed"&&a.length>0}function O({outcome:n}){return n==="failed"||n==="lost"}function l(n){return(0,R.$z)(n,({id:a})=>a)}function M(n,a){return[...new Map([...l(
n),...l(a)]).values()].flat()}function p(n){return n.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),6877:(function(W,y,t){t.d(y,{$v:function(){return _},X:function(){return n},
_z:function(){return p},cl:function(){return M}});var R=t(2560);var d=t.n(R);var $=t(3342);var c=t(1650);const O=2e5;class l extends Error{}async function M(h,P,A){const r=[];const i=d().parser(true);
i.onopentag=({name:s,attributes:u})=>{if(r.length===0&&!P.includes(s))return;const T={name:s,attributes:u,children:[],text:""};r.at(-1)?.children.push(T);r.push(T)};i.onclosetag=()=>{const s=r.pop();if(s&&
r.length===0)A(s)};i.ontext=i.oncdata=s=>{const u=r.at(-1);if(u)u.text=(u.text+s).slice(-O)};i.onerror=({message:s})=>{throw new l(`it is not XML in UTF-8, or is cut short (${s.split("\n",1).join("")}\
, line ${i.line+1})`)};try{for await(const s of(0,c.w7)(h))i.write(s);i.close();return void 0}catch(s){if(s instanceof l||(0,c.Or)(s))return new $.HR(s.message);throw s}}function p(h,P){return h?.children.
find(A=>A.name===P)}function n(h){return h.replace(/[&<>"]/g,P=>`&#${P.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function a(h){return n(h).replace(/[\t\n\r]/g,P=>`\
&#${P.charCodeAt(0)};`)}function _(h){return Object.entries(h).map(([P,A])=>A===void 0?"":` ${P}="${a(String(A))}"`).join("")}}),3866:(function(W,y,t){t.d(y,{NF:function(){return A},sX:function(){return n},
w:function(){return _}});var R=t(6760);var d=t.n(R);var $=t(2869);var c=t(3342);var O=t(5324);var l=t(5552);var M=t(1650);var p=t(6906);const n="CTestTestfile.cmake";const a=["CMakeFiles","Testing","_\
deps"];async function _(r,i){const s=i.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,p.g8)(r),i.preset);if(s instanceof c.HR){return new c.g7([(0,$.z3)("bad-usage",s.
about("preset"))])}const u=i["build-dir"]??(s?d().relative(r,s.build)||".":l.PZ);return{folder:d().resolve(r,u),label:`build-dir ${(0,O.TL)(u)}`,preset:s}}const h=r=>M.aq.isFile(d().join(r,"CMakeCache\
.txt"));function P(r){if(M.aq.isFile(d().join(r,n)))return[r];return M.aq.list(r).filter(i=>!a.includes(i)).sort().map(i=>d().join(r,i)).filter(i=>M.aq.realPath(i)===i&&!h(i)).flatMap(i=>P(i))}function A(r){
if(!M.aq.isFolder(r)){return new c.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if(M.aq.isFile(d().join(r,n)))return[r];const i=h(r)?P(M.aq.realPath(
r)):[];return i.length>0?i:new c.HR("it has no tests. Configure a project that calls enable_testing()")}}),8655:(function(W,y,t){t.d(y,{DW:function(){return a},QD:function(){return r},WZ:function(){return i},
hV:function(){return h},nM:function(){return A},v$:function(){return P},zd:function(){return _}});var R=t(3024);var d=t.n(R);var $=t(8161);var c=t.n($);var O=t(6760);var l=t.n(O);var M=t(3589);var p=t(
1650);function n(){return[process.env.RUNNER_TEMP].find(s=>s&&d().existsSync(s))??c().tmpdir()}function a(){return d().mkdtempSync(l().join(n(),"cmake-rig-"))}function _(s){const u=process.getuid?.();
const T=(0,M.o)(JSON.stringify([u,s]),16);const U=l().join(n(),`cmake-rig-${T}`);const m=a();h(m,s);(0,p.CD)(()=>{d().renameSync(m,U)});const v=d().lstatSync(U,{throwIfNoEntry:false});const D=v?.isDirectory()&&
(u===void 0||v.uid===u);if(!D||Object.entries(s).some(([E,j])=>p.aq.read(l().join(U,E))!==j)){return m}P(m);return U}function h(s,u,T=420){d().mkdirSync(s,{recursive:true});for(const[U,m]of Object.entries(
u)){d().writeFileSync(l().join(s,U),m,{mode:T})}}function P(s){d().rmSync(s,{recursive:true,force:true})}function A(s){(0,p.CD)(()=>{d().unlinkSync(s)})}function r(s,u){d().mkdirSync(s,{recursive:true});
return d().mkdtempSync(l().join(s,u))}function i(s,u){d().appendFileSync(s,u)}})};;
