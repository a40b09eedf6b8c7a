"use strict";exports.id=605;exports.ids=[605];exports.modules={977:(function(k,F,t){t.d(F,{E:function(){return $},x:function(){return U}});var b=t(3342);var O=t(5324);const U=31;function d(p){if(p.kind==="sequence")
return p.parts.every(d);if(p.kind==="choice")return p.parts.some(d);return p.kind!=="byte"&&p.kind!=="+"}function D(p){return p==="*"||p==="+"||p==="?"}class m{text;mostGroups;offset=0;groups=0;constructor(s,u){
this.text=s;this.mostGroups=u}parse(){const s=this.choice();if(this.peek()!=="")this.fail("a ) has no (");return s}choice(){const s=[this.sequence()];while(this.skip("|"))s.push(this.sequence());return{
kind:"choice",parts:s}}sequence(){const s=[];while(!["","|",")"].includes(this.peek()))s.push(this.repeated(this.atom()));return{kind:"sequence",parts:s}}repeated(s){const u=this.peek();if(!D(u))return s;
if(u!=="?"&&d(s))this.fail(`${u} repeats something that can be empty`);this.offset++;if(D(this.peek()))this.fail(`${this.peek()} follows ${u}`);return{kind:u,part:s}}atom(){const s=this.next();if(D(s))
this.fail(`${s} follows nothing`);if(s==="^")return{kind:"start"};if(s==="$")return{kind:"end"};if(s===".")return{kind:"byte",accepts:()=>true};if(s==="[")return this.set();if(s==="(")return this.group();
const u=s==="\\"?this.next():s;if(u==="")this.fail("it ends with a backslash");const c=u.charCodeAt(0);return{kind:"byte",accepts:P=>P===c}}group(){if(++this.groups>this.mostGroups)this.fail(`it has m\
ore than ${this.mostGroups} groups`);const s=this.choice();if(!this.skip(")"))this.fail("a ( is not closed");return s}set(){const s=this.skip("^");const u=new Set;if(this.peek()==="]"||this.peek()==="\
-")u.add(this.next().charCodeAt(0));while(!this.skip("]")){const c=this.text.charCodeAt(this.offset-1);const P=this.next();if(P==="")this.fail("a [ is not closed");if(P==="-"&&this.peek()!=="]"&&this.
peek()!==""){const y=this.next().charCodeAt(0);if(y<c)this.fail("a range in [] runs backwards");for(let L=c+1;L<=y;L++)u.add(L)}else u.add(P.charCodeAt(0))}return{kind:"byte",accepts:c=>u.has(c)!==s}}peek(){
return this.text.charAt(this.offset)}next(){return this.text.charAt(this.offset++)}skip(s){const u=this.peek()===s;if(u)this.offset++;return u}fail(s){throw new b.mB(s,this.offset)}}function $(p,s=U){
const u=Buffer.from(p).toString("latin1");const c=(0,b.H2)(()=>new m(u,s).parse());return c instanceof b.HR?new b.HR(`${(0,O.TL)(p)} is not a regular expression of CMake, because ${c.reason}`):c}}),8605:(function(k,F,t){
t.r(F);t.d(F,{makeJunitFolder:function(){return de},readTestRequest:function(){return te},withdrawOldReport:function(){return fe}});var b=t(8161);var O=t.n(b);var U=t(6760);var d=t.n(U);var D=t(2869);
var m=t(3342);var $=t(6021);var p=t(5552);var s=t(1650);var u=t(8655);var c=t(6092);var P=t(2375);var y=t(3840);var L=t(7162);var i=t(3866);var o=t(8376);var M=t(977);var j=t(5324);;const W=/^(until-fail|until-pass|after-timeout):([1-9]\d*)$/;
const z=24*3600*1e3;function f(e,n){const a=/^\d\d?:\d\d/.test(e)?Date.parse(`${n.toDateString()} ${e}`):NaN;return a-Math.floor((a-n.getTime())/z)*z}const v=e=>e;const E=(e,n)=>d().resolve(n,e);const l=e=>{
const n=(0,M.E)(e);return n instanceof m.HR?n:e.replace(/^-/,"\\-")};function T(e,n){return a=>e.test(a)?a:new m.HR(`${(0,j.TL)(a)} is not ${n}`)}const S=T(/^\d+$/,"a whole number");const H=(e,n)=>/^[\d,]+$/.
test(e)||!s.aq.isFile(d().resolve(n,e))?T(/^[\d,]+$/,"a list of test numbers, or a file that has one")(e,n):E(e,n);const w=e=>Number.isNaN(f(e,new Date))?new m.HR(`${(0,j.TL)(e)} is not a time of day,\
 such as 7:00:00 or 7:00:00 -0400`):e;const N=[{names:["--tests-regex","-R"],value:l},{names:["--exclude-regex","-E"],value:l},{names:["--label-regex","-L"],value:l},{names:["--label-exclude","-LE"],value:l},
{names:["--fixture-exclude-any","-FA"],value:l},{names:["--fixture-exclude-setup","-FS"],value:l},{names:["--fixture-exclude-cleanup","-FC"],value:l},{names:["--tests-from-file"],value:E,since:"3.29"},
{names:["--exclude-from-file"],value:E,since:"3.29"},{names:["--tests-information","-I"],value:H},{names:["--union","-U"],value:v,bare:"ON"}];const A=[{names:["--build-config","-C"],value:v},{names:["\
--parallel","-j"],value:T(/^\d*$/,"a whole number"),bare:""},{names:["--resource-spec-file"],value:E},{names:["--timeout"],value:T(/^\d+(?:\.\d*)?$|^\.\d+$/,"a number of seconds")},{names:["--stop-tim\
e"],value:w},{names:["--test-load"],value:S},{names:["--repeat"],value:T(W,"of the form until-fail:3, until-pass:3 or after-timeout:3")},{names:["--repeat-until-fail"],value:T(/^[1-9]\d*$/,"a whole nu\
mber from 1")},{names:["--stop-on-failure"]},{names:["--schedule-random"]},{names:["--schedule-random-seed"],value:S},{names:["--interactive-debug-mode"],value:v},{names:["--overwrite"],value:T(/=/,"o\
f the form Name=value")},{names:["--no-tests"],value:T(/^(?:error|ignore)$/,"error or ignore")},{names:["--quiet","-Q"]},{names:["--progress"]},{names:["--verbose","-V","--extra-verbose","-VV"]},{names:[
"--output-log","-O"],value:E},{names:["--output-junit"],value:E}];const R=(e,n={})=>e.split(/\s+/).map(a=>({...n,names:[a]}));const G=[...R(`--output-on-failure --debug --no-label-summary --no-subproj\
ect-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),...R(`--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,{value:v})];const Y=[...R("--rerun-failed -F",{refusal:"cmake-rig's own option rerun-failed does that"}),...R("--test-dir --\
build-dir --source-dir",{refusal:"build-dir names the build"}),...R("--preset --presets-file",{refusal:"cmake-rig's own option preset does that"}),...R("-N --show-only",{refusal:"it runs no tests. cma\
ke-rig's own option dry-run lists them"}),...R(`--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,{refusal:"it runs no tests"}),...R("-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process",{refusal:"cmake-rig does\
 not run a dashboard"})];const V=new Map([...N.map(e=>({...e,isFilter:true})),...A,...G,...Y].flatMap(e=>e.names.map(n=>[n,e])));function Q(e,n,a){const[,r=e,_]=/^(-j)(\d+)$/.exec(e)??/^(-[^=]+)=([^]*)$/.
exec(e)??[];const h=V.get(r);if(!h){const X=r.startsWith("--")?(0,j.kp)(r,V.keys()):void 0;return new m.HR(`${(0,j.TL)(e)} is not a flag of CTest that cmake-rig knows`,X)}if(h.refusal)return new m.HR(
`${r} cannot be used, as ${h.refusal}`);const[g=r]=h.names;if(!h.value){return _===void 0?{...h,name:g,value:"",typed:[e],words:[g]}:new m.HR(`${r} takes no value`)}const x=h.bare!==void 0&&(n[0]?.startsWith(
"-")??true);const C=_??(x?h.bare:n.shift());if(C===void 0)return new m.HR(`${r} needs a value`);const K=h.value(C,a);if(K instanceof m.HR)return new m.HR(`${r}: ${K.reason}`);return{...h,name:g,value:K,
typed:[r,C],words:[g,K]}}function J(e,n){const a=[...e];const r=[];let _;for(let h=a.shift();h!==void 0&&h!=="--";h=a.shift()){const g=Q(h,a,n);if(g instanceof m.HR)_??=g;else r.push(g)}return{flags:r,
forTests:a,problem:_}};function Z(e,n){if(e===void 0||!/^\d*$/.test(e))return void 0;return e===""?Math.max(2,n):Number(e)||Infinity}function B(e){const[,n,a]=W.exec(e??"")??[];return n?{mode:n,times:Number(
a)}:void 0}function ie(e){return e===void 0?void 0:Number(e)}function q({flags:e},n){return e.findLast(a=>a.name===n)?.value}function oe(e,n){const a=_=>q(e,_)!==void 0;if(a("--quiet"))return"quiet";if(a(
"--verbose"))return"verbose";const r=/^(?:1|on|yes|true|y)$/i.test(n.CTEST_PROGRESS_OUTPUT??"");return a("--progress")||r?"progress":"normal"}function ae(e,n,a){const r=C=>q(e,C);const _=e.flags.filter(
({isFilter:C})=>C);const[h,g]=[r("--stop-time"),r("--repeat-until-fail")];const x=r("--schedule-random-seed")??String(Math.floor(Math.random()*2**31));return{filters:_,filterText:_.flatMap(({typed:C})=>C.
map(o.ZL)).join(" "),configuration:r("--build-config")||void 0,interactiveMode:r("--interactive-debug-mode"),jobs:Z(r("--parallel"),a),inheritedJobs:Z(n.CTEST_PARALLEL_LEVEL?.trim()||void 0,a),specFile:r(
"--resource-spec-file"),timeout:Number(r("--timeout")??0),stopTime:h===void 0?void 0:f(h,new Date),testLoad:ie(r("--test-load")),repeat:B(g===void 0?r("--repeat"):`until-fail:${g}`),stopsOnFailure:r("\
--stop-on-failure")!==void 0,randomSeed:r("--schedule-random")===void 0?void 0:x,overwrites:e.flags.filter(({name:C})=>C==="--overwrite").map(C=>C.value),forTests:e.forTests,verbosity:oe(e,n),needsEnabledTest:(r(
"--no-tests")??n.CTEST_NO_TESTS_ACTION)==="error",logFile:r("--output-log")}};const ee=e=>new m.g7([(0,D.z3)("bad-usage",e)]);function ue({folder:e,preset:n},a){const[r,_]=[J(n?.args??[],e),J(a["ctest\
-args"],e)];const h=(g,{problem:x})=>x&&ee(x.about(g));return{flags:[...r.flags,..._.flags],forTests:[...n?.forTests??[],..._.forTests],problem:h("preset",r)??h("ctest-args",_)}}function le(e,n){if(e["\
dry-run"]&&e.archive){return ee("dry-run cannot be used with archive, since unpacking would replace build-dir.")}return s.aq.isFolder(n)?ee(`junit-file: ${n} is a folder. Name a file in it.`):void 0}function de({
junitFile:e}){const n=(0,s.z3)(()=>{(0,u.hV)(d().dirname(e),{})});return n instanceof m.HR?new m.g7([(0,D.z3)("write-failed",n.about("junit-file"))]):void 0}async function te(e,n){const a=await(0,i.w)(
e,n);const r=a instanceof m.HR?{folder:d().resolve(e,n["build-dir"]??p.PZ),label:""}:a;const _=ue(r,n);const h=d().join(r.folder,"junit",`${(0,P.Az)(n.shard)}.xml`);const g=d().resolve(e,n["junit-file"]??
q(_,"--output-junit")??h);const x=await(0,L.t)(e,n.timings);const C=n["rerun-failed"]?await(0,y.A)(g):void 0;const K=n["rerun-failed"]||x.includes(g);const X=n["dry-run"]?void 0:await(0,y.n)(g,K);if(X)
return X;if(a instanceof m.HR)return a;const ne=(0,c.VZ)({...process.env,...a.preset?.variables});const se=_.problem??le(n,g);if(se)return se;const re=ae(_,ne,O().availableParallelism());const ce=s.aq.
list(d().dirname(g)).filter(I=>I.endsWith(".xml")).map(I=>d().join(d().dirname(g),I));const me=[r.folder,d().join(r.folder,"Testing"),g,re.logFile,n.archive].flatMap(I=>I??[]);const he=[...me.map(I=>d().
resolve(e,I)),...ce,...x];return{build:r,junitFile:g,args:re,variables:ne,ownFiles:he,earlier:C}}async function fe(e){await te((0,$.r0)(e).cwd,e)}}),4254:(function(k,F,t){t.d(F,{U:function(){return z}});
var b=t(3024);var O=t.n(b);var U=t(6760);var d=t.n(U);var D=t(2869);var m=t(3342);var $=t(5324);var p=t(1650);var s=t(2375);var u=t(8406);var c=t(6877);const P=32e3;const y=500;function L(f,v){const E=f.
filter(([,l])=>l!==void 0).map(([l,T])=>`${v}  <property${(0,c.$v)({name:s.H3+l,value:(0,$.ml)(String(T),P)})}/>
`);return E.length>0?`${v}<properties>
${E.join("")}${v}</properties>
`:""}const i=f=>`<system-out>${(0,c.X)(f)}</system-out>`;function o({outcome:f,reason:v,output:E}){const l=s.wK[f];if(!l)return[];const T=`<${l}${(0,c.$v)({message:v})}`;return[f==="skipped"?`${T}/>`:
`${T}>${(0,c.X)((0,u.pJ)(E))}</${l}>`]}function M(f){const{name:v,id:E,outcome:l,seconds:T,output:S,place:H,failedAttempts:w,cause:N,command:A,gpusNeeded:R}=f;const G=l==="passed"?"flakyFailure":"reru\
nFailure";const Y=B=>`<${G}${(0,c.$v)({message:B.reason,time:B.seconds.toFixed(3)})}>${i(B.output)}</${G}>`;const V=[...o(f),...w.map(Y),i(S)];const Q=(0,c.$v)({name:(0,$.ml)(v,P),classname:E,time:Number(
T.toFixed(3)),file:H?.file,line:H?.line});const J=A&&A.length<=P?A:void 0;const Z=L([["cause",N],["command",J],["gpus-needed",R]],"    ");return`  <testcase${Q}>
${Z}${V.map(B=>`    ${B}
`).join("")}  </testcase>
`}function j(f,v){const E=(0,c.$v)({name:`cmake-rig error ${v+1}`,classname:s.ZG,time:0});const l=(0,$.ml)(f,P);return`  <testcase${E}>
    <error${(0,c.$v)({message:l})}/>
  </testcase>
`}function W(f){const{provenance:v,shard:E,results:l,errors:T}=f;const S=A=>l.filter(R=>R.outcome===A).length;const H=(0,c.$v)({name:(0,s.Az)(E),tests:l.length+T.length,failures:S("failed"),errors:S("\
lost")+T.length,skipped:S("skipped"),time:l.reduce((A,R)=>A+R.seconds,0).toFixed(3)});const w=f.packedSplit.match(new RegExp(`.{1,${P}}`,"g"))??[];const N=[["split",f.split],...Object.entries(v),["sha\
rd",E.index],["shards",E.count],["merged",f.isMerged?"true":void 0],["tests",l.length],["gpus",f.gpus],["most-gpus",f.mostGpus],["seconds",f.seconds.toFixed(3)],...T.map(A=>["error",A]),...f.warnings.
map(({code:A,message:R})=>["warning",`${A}: ${R}`]),...w.map(A=>["packed-split",A])];return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${H}>
${L(N,"  ")}`}function z(f,v){const E=(0,p.z3)(()=>{O().mkdirSync(d().dirname(f),{recursive:true});O().writeFileSync(f,W(v));for(let l=0;l<v.results.length;l+=y){O().appendFileSync(f,v.results.slice(l,
l+y).map(M).join(""))}O().appendFileSync(f,`${v.errors.map(j).join("")}</testsuite>
`)});return E instanceof m.HR?(0,D.z3)("write-failed",E.about("junit-file")):void 0}}),3840:(function(k,F,t){t.d(F,{A:function(){return u},n:function(){return L}});var b=t(3024);var O=t.n(b);var U=t(2869);
var d=t(3342);var D=t(1650);var m=t(5962);var $=t(4254);var p=t(2375);const s="This report is out of date. A later run began, and did not get as far as its own report.";async function u(i){if(!D.aq.isFile(
i))return new d.HR("there is no such file");const o=await(0,m.t)(i);if(o instanceof d.HR)return o;return{...o,errors:o.errors.filter(M=>M!==s)}}function c(i){const o=D.aq.isFile(i)?(0,D.CD)(()=>P(i)):
void 0;return o?.includes(`name="${p.H3}split"`)??false}function P(i){const[o,M]=[O().openSync(i,"r"),Buffer.alloc(1e3)];const j=O().readSync(o,M);O().closeSync(o);return M.toString("utf8",0,j)}function y(i){
const o=(0,D.z3)(()=>{O().unlinkSync(i)});return!(o instanceof d.HR)}async function L(i,o){if(!c(i)||!o&&y(i))return void 0;const M=await u(i);if(M instanceof d.HR)return void 0;const j=(0,$.U)(i,{...M,
errors:[...M.errors,s]});const W="The report of an earlier run is still there. Remove it, so that it cannot pass for this run.";return j&&new d.g7([(0,U.z3)(j.code,j.message,{hint:W})])}}),3866:(function(k,F,t){
t.d(F,{NF:function(){return L},sX:function(){return s},w:function(){return c}});var b=t(6760);var O=t.n(b);var U=t(2869);var d=t(3342);var D=t(5324);var m=t(5552);var $=t(1650);var p=t(6906);const s="\
CTestTestfile.cmake";const u=["CMakeFiles","Testing","_deps"];async function c(i,o){const M=o.preset===void 0?void 0:await(await t.e(156).then(t.bind(t,7156))).readPreset((0,p.g8)(i),o.preset);if(M instanceof
d.HR){return new d.g7([(0,U.z3)("bad-usage",M.about("preset"))])}const j=o["build-dir"]??(M?O().relative(i,M.build)||".":m.PZ);return{folder:O().resolve(i,j),label:`build-dir ${(0,D.TL)(j)}`,preset:M}}
const P=i=>$.aq.isFile(O().join(i,"CMakeCache.txt"));function y(i){if($.aq.isFile(O().join(i,s)))return[i];return $.aq.list(i).filter(o=>!u.includes(o)).sort().map(o=>O().join(i,o)).filter(o=>$.aq.realPath(
o)===o&&!P(o)).flatMap(o=>y(o))}function L(i){if(!$.aq.isFolder(i)){return new d.HR("the folder does not exist. Configure and build first, or name another folder in build-dir")}if($.aq.isFile(O().join(
i,s)))return[i];const o=P(i)?y($.aq.realPath(i)):[];return o.length>0?o:new d.HR("it has no tests. Configure a project that calls enable_testing()")}})};;
