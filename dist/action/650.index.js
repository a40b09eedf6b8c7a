"use strict";exports.id=650;exports.ids=[650];exports.modules={5465:(function(ot,z,l){l.d(z,{U:function(){return L}});var y=l(6760);var j=l.n(y);var h=l(8211);var f=l(2869);var m=l(3342);var F=l(8850);var N=l(1650);
var A=l(8655);function L(x,H){const X=(0,N.z3)(()=>{(0,A.hV)(j().dirname(x),{[j().basename(x)]:(0,h.aW)(H)})});return X instanceof m.HR?(0,F.EI)({diagnostics:[(0,f.z3)("write-failed",X.about("junit-fi\
le"))]}):(0,F.EI)({notes:[`JUnit report: ${x}`]})}}),9650:(function(ot,z,l){l.d(z,{prepareAndTest:function(){return Ts}});var y=l(8211);var j=l(6760);var h=l.n(j);var f=l(3342);var m=l(1650);;const F=10;
const N=16384;function A(s){let t=Buffer.alloc(0);const e=n=>{const i=n.subarray(0,N-t.length);return t.length===0?i:Buffer.concat([t,i])};return n=>{let i=0;for(let o=n.indexOf(F);o>=0;o=n.indexOf(F,
i)){const r=e(n.subarray(i,o)).toString();t=t.subarray(0,0);i=o+1;s(r.endsWith("\r")?r.slice(0,-1):r)}t=e(n.subarray(i))}}var L=l(8655);var x=l(4923);;const H=["CTestCustom.cmake","CTestCustom.ctest"];
function X(s,t){return`if(EXISTS "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
  set(rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
else()
  file(GLOB_RECURSE rig_files "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.ctest")
endif()
foreach(rig_file \${rig_files})
  include("\${rig_file}")
endforeach()

cmake_policy(VERSION 3.20)
get_cmake_property(names VARIABLES)
list(FILTER names INCLUDE REGEX "^CTEST_CUSTOM_")
list(FILTER names EXCLUDE REGEX "_(PRE|POST)_TEST$")
file(WRITE ${(0,x.ce)(s)} "")
foreach(name \${names})
  file(APPEND ${(0,x.ce)(s)} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()

file(LOCK ${(0,x.ce)(t)} RESULT_VARIABLE ignored)
foreach(command \${CTEST_CUSTOM_\${HOOK}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`}var O=l(8137);;const S=[];function D({backtraceGraph:s},t){const e=[];for(let n=s?.nodes[t??-1];n?.line;n=s?.nodes[n.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(s?.commands[n.command??-1]??
""))break;e.unshift({file:s?.files[n.file]??"",line:n.line})}return e}function V(s){const[,t,e]=/^(.+):(\d+)$/.exec(s??"")??[];return t?[{file:t,line:Number(e)}]:[]}function b(s){let t;try{const e=s.search(
/^\{\s*"backtraceGraph"/m);t=JSON.parse(s.slice(Math.max(0,e)))}catch{return new f.HR("ctest did not list the tests as JSON")}return(t.tests??[]).map(({name:e,command:n,backtrace:i,properties:o=[]})=>{
const r={};for(const a of o)r[a.name]=a.value;const c=r;return{name:e,program:n?.[0],directory:c.WORKING_DIRECTORY,labels:c.LABELS??S,environment:c.ENVIRONMENT??S,timeout:c.TIMEOUT===0?void 0:c.TIMEOUT,
isDisabled:c.DISABLED??false,processors:c.PROCESSORS??1,hasAffinity:c.PROCESSOR_AFFINITY??false,rowGpus:c.MEASUREMENT?.find(({measurement:a})=>a===O.$)?.value,resourceGroups:(c.RESOURCE_GROUPS??[]).map(
({requirements:a})=>a.map(u=>({type:u[".type"],slots:u.slots}))),depends:c.DEPENDS??S,setsUp:c.FIXTURES_SETUP??S,cleansUp:c.FIXTURES_CLEANUP??S,requires:c.FIXTURES_REQUIRED??S,declaration:()=>[...V(c.
DEF_SOURCE_LINE),...D(t,i)]}})};const U=s=>(0,x.ce)((0,m.sq)(s));const J=s=>Buffer.from(s).toString("hex");const nt=`function(add_test)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key})
    return()
  endif()
  set(code "_add_test(\\"\\\${ARGV0}\\" \${rig_launcher_\${key}}")
  if(DEFINED rig_program_\${key})
    set(ARGV1 "\${rig_program_\${key}}")
  endif()
  math(EXPR last "\${ARGC} - 1")
  foreach(index RANGE 1 \${last})
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "\${code})")
  if(rig_isolates_others AND NOT DEFINED rig_launcher_\${key})
    set_tests_properties("\${ARGV0}" PROPERTIES RUN_SERIAL ON)
  endif()
endfunction()
`;const St=`function(set_tests_properties)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key} AND ARGV1 STREQUAL "PROPERTIES")
    return()
  endif()
  set(code "_set_tests_properties(")
  math(EXPR last "\${ARGC} - 1")
  foreach(index RANGE \${last})
    if(index GREATER 1 AND ARGV\${index} STREQUAL "RESOURCE_GROUPS")
      set(ARGV\${index} IGNORED)
    endif()
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "\${code})")
endfunction()
`;function E({build:s,lockFile:t,ownSpecMark:e},n){return`cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
${n}cmake_policy(POP)
file(LOCK ${U(t)} RESULT_VARIABLE rig_ignored)
subdirs(${U(s)})
file(LOCK ${U(t)} RELEASE RESULT_VARIABLE rig_ignored)
if(CTEST_RESOURCE_SPEC_FILE)
  get_filename_component(CTEST_RESOURCE_SPEC_FILE "\${CTEST_RESOURCE_SPEC_FILE}" ABSOLUTE BASE_DIR ${U(s)})
  file(TOUCH ${U(e)})
endif()
`}function T(s){return E(s,"")}function I(s){return E(s,`function(add_test)
endfunction()
function(set_tests_properties)
  if("GENERATED_RESOURCE_SPEC_FILE" IN_LIST ARGV)
    file(TOUCH ${U(s.ownSpecMark)})
  endif()
endfunction()
`)}function M(s,{bookings:t,leftOut:e,replacesGroups:n,isolatesOthers:i}){const o=[`set(rig_isolates_others ${i?"ON":"OFF"})
`,...e.map(u=>`set(rig_out_${J(u)} 1)
`),...t.map(({name:u,launcher:g,program:$})=>{const P=`set(rig_launcher_${J(u)} ${(0,x.ce)(g.map(x.ce).join(" "))})
`;return $===void 0?P:`${P}set(rig_program_${J(u)} ${(0,x.ce)($)})
`})];const r=n?"_set_tests_properties":"set_tests_properties";const c=t.flatMap(({name:u,properties:g})=>{const $=Object.entries(g).map(([P,w])=>`${P} "${w}"`);return $.length>0?`${r}(${(0,x.ce)(u)} P\
ROPERTIES ${$.join(" ")})
`:[]});const a=o.join("")+nt+(n?St:"");return E(s,a)+c.join("")};const C="CTestTestfile.cmake";const d="hooks.cmake";class v{ctest;build;folder;supervisor;paths;constructor(t,e,n,i){this.ctest=t;this.
build=e;this.folder=n;this.supervisor=i;this.paths={build:e,lockFile:h().join(h().dirname(n),"lock"),ownSpecMark:h().join(n,"has-own-spec")}}static create(t,e,n){const i=r=>h().join(e,r);const o=m.aq.
read(i("CTestConfiguration.ini"))??m.aq.read(i("DartConfiguration.tcl"));return(0,m.z3)(()=>{(0,L.hV)(i("Testing/Temporary"),{});const r=(0,L.QD)(i("Testing/cmake-rig"),"run-");if(o!==void 0){(0,L.hV)(
r,{"DartConfiguration.tcl":`${o}
BuildDirectory: ${(0,m.sq)(r)}
`})}return new v(t,e,r,n)})}isCancelled(){return this.supervisor.cancelledBy!==void 0}write(t){return(0,m.z3)(()=>{(0,L.hV)(this.folder,t);return void 0})}async runHook(t,e){if(!H.some(u=>m.aq.isFile(
h().join(this.build,u))))return void 0;const n=(0,m.sq)(h().join(this.folder,"CTestCustom.cmake"));const i=this.write({[d]:X(n,(0,m.sq)(this.paths.lockFile))});if(i)return i;const o=h().join(h().dirname(
m.aq.realPath(this.ctest)),"cmake");const r=[`-DHOOK=${t}`,"-P",h().join(this.folder,d)];const c={cwd:this.build,onStdout:A(e),onStderr:A(e)};const{status:a}=await this.supervisor.run(o,r,c);return a===
0?void 0:new f.HR(`its CTestCustom file, or a command of CTEST_CUSTOM_${t}, failed`)}list(t){return this.listWith(T(this.paths),t)}async hasOwnSpec(t,e){const n=this.paths.ownSpecMark;if(!t.some(({resourceGroups:i})=>i.
length>0))return false;if(!m.aq.exists(n))await this.listWith(I(this.paths),e);return m.aq.exists(n)}async run(t,e,n,i){const o={cwd:this.folder,onStdout:A(n),onStderr:A(i)};return this.write({[C]:M(this.
paths,t)})??this.supervisor.run(this.ctest,e,o)}close(t){const e=h().join(h().dirname(this.folder),t);(0,m.CD)(()=>{(0,L.v$)(e);(0,L.W)(this.folder,e)});(0,L.v$)(this.folder)}async listWith(t,e){const n=this.
write({[C]:t});if(n)return n;const[i,o]=[[],[]];const r=await this.supervisor.run(this.ctest,["--show-only=json-v1",...e],{cwd:this.folder,onStdout:a=>i.push(a),onStderr:a=>o.push(a)});if(r.status===0)
return b(Buffer.concat(i).toString());const c=(Buffer.concat(o).toString()||r.stderr).trim().replace(/\s+/g," ");return new f.HR(`ctest cannot list the tests: ${c.replace(/\.$/,"")}`)}}var R=l(5324);;
function it(s){if(!m.aq.isFolder(s)){return new f.HR("the folder does not exist. Configure and build first")}if(m.aq.isFile(h().join(s,"CTestTestfile.cmake")))return void 0;return new f.HR("it has no \
tests. Configure a project whose top CMakeLists.txt calls enable_testing()")}function rt(s){const t=m.aq.read(h().join(s,"CMakeCache.txt"))??"";const e=/^CMAKE_GENERATOR:\w+=(?:.*Multi-Config|Visual Studio|Xcode)/m.
test(t);return(e?/^CMAKE_CONFIGURATION_TYPES:\w+=(.+)/m.exec(t)?.[1]?.split(";"):void 0)??[]}async function W(s,t){const e=t.hasConfiguration?[]:rt(s.build);const n=new Map;for(const c of e){const a=await s.
list([...t.passed,"-C",c]);n.set(c,a instanceof f.HR?Infinity:a.filter(({program:u})=>!u).length)}const i=Math.min(...n.values());const[o,...r]=e.filter(c=>n.get(c)===i);if(o===void 0)return[];if(r.length===
0)return["-C",o];return new f.HR(`it is not clear which of ${(0,R.KE)([o,...r])} to test. Name one in ctest-args, as in "-C ${o}"`)}async function Y(s,t){const e=await W(s,t);if(e instanceof f.HR)return e;
const n=[...t.passed,...e];const i=await s.list(n);if(i instanceof f.HR)return i;if(i.length===0){return new f.HR(`it has no tests${t.hasFilter?" that ctest-args selects":""}`)}if(t.needsEnabledTest&&
i.every(({isDisabled:o})=>o)){return new f.HR("all its tests are disabled")}return{tests:i,args:n,isFiltered:t.hasFilter,hasOwnSpec:t.hasSpec||await s.hasOwnSpec(i,n)}}var G=l(2869);var K=l(8850);var Rt=l(
6906);var vt=l(7598);var At=l(3059);;const ut=process.platform!=="win32";const Ut=["SIGINT","SIGTERM","SIGHUP"];const Pt=2e3;function lt(s,t){(0,m.CD)(()=>process.kill(s,t))}class ne{variables;cancelledBy;mark=`\
CMAKE_RIG_RUN_${(0,vt.randomBytes)(6).toString("hex").toUpperCase()}`;stopCurrent;constructor(t){this.variables=t;for(const e of Ut)process.on(e,this.cancel)}async run(t,e,{cwd:n,onStdout:i,onStderr:o}){
if(this.cancelledBy)return(0,At.M)("the run was cancelled");const r={...this.variables,[this.mark]:"1"};const{child:c,finished:a}=(0,At.n)(t,e,{cwd:n,env:r,stdio:["ignore","pipe","pipe"],detached:ut});
if(c?.pid===void 0)return a;c.stdout?.on("data",i);c.stderr?.on("data",o);const u=ut?-c.pid:c.pid;let g;this.stopCurrent=()=>{lt(u,"SIGTERM");g??=setTimeout(()=>{lt(u,"SIGKILL");c.stdout?.destroy();c.
stderr?.destroy()},Pt)};const $=await a;this.stopCurrent=void 0;if(g&&ut)await ie(u);clearTimeout(g);if(ut)lt(u,"SIGKILL");return $}close(){for(const t of Ut)process.off(t,this.cancel);for(const t of m.
aq.list("/proc").filter(e=>/^\d+$/.test(e))){if(m.aq.read(`/proc/${t}/environ`)?.includes(`${this.mark}=`)){lt(Number(t),"SIGKILL")}}}cancel=t=>{this.cancelledBy=t;this.stopCurrent?.()}}async function ie(s){
const t=Date.now()+Pt;while(Date.now()<t&&(0,m.CD)(()=>process.kill(s,0))){await new Promise(e=>setTimeout(e,20))}}var yt=l(3039);var oe=l(5465);var re=l(8161);var ae=l.n(re);var Q=l(968);;const ft="-\
1";var Nt=l(8376);var ce=l(6092);;const Lt="gpus.log";function ue({ids:s,mask:t,innerMasks:e},n){const i=s.map((o,r)=>`    ${r}) rig_mask=$rig_mask,${(0,Nt.ZL)(o)} ;;`);return`rig_test=$1 rig_use=$2 r\
ig_program=$3
shift 3
rig_positions= rig_mask= rig_inner= rig_count=0
while [ $rig_count -lt "\${CTEST_RESOURCE_GROUP_COUNT:-0}" ]; do
  rig_group=CTEST_RESOURCE_GROUP_$rig_count
  eval "rig_position=\\\${\${rig_group}_GPUS#id:}"
  unset $rig_group \${rig_group}_GPUS \${rig_group}_CPUS
  [ -n "$rig_position" ] || break
  rig_position=\${rig_position%%,*}
  case $rig_position in
${i.join("\n")}
  esac
  case $rig_use in *:*)
    rig_rest=\${rig_use#*:}
    export "$rig_group=\${rig_use%%:*}" "\${rig_group}_\${rig_rest%:*}=id:$rig_position,slots:\${rig_rest#*:}" ;;
  esac
  rig_positions=$rig_positions,$rig_position rig_inner=$rig_inner,$rig_count rig_count=$((rig_count + 1))
done
case $rig_use in *:*) ;; *) unset CTEST_RESOURCE_GROUP_COUNT ;; esac
if [ "$rig_use" = mask ]; then
  rig_mask=\${rig_mask:-,${ft}} rig_inner=\${rig_inner:-,${ft}}
  export ${t}="\${rig_mask#,}"${e.map(o=>` ${o}="\${rig_inner#,}"`).join("")}
fi
echo "$rig_test \${rig_positions#,}" >> ${(0,Nt.ZL)(n)}
case $rig_program in */*) ;; *) [ ! -f "$rig_program" ] || rig_program=./$rig_program ;; esac
[ -z "$BASH_VERSION" ] || shopt -s execfail
trap 'kill -KILL $$' EXIT
exec "$rig_program" "$@"
`}function le({ids:s,mask:t,innerMasks:e},n){return`const fs = require('node:fs')
const [ids, mask, innerMasks, log] = ${JSON.stringify([s,t,e,n])}
const [test, use, program, ...args] = process.argv.slice(2)
const [type, upperType, slots] = use.split(':')
const { env } = process
const positions = []
for (let count = 0; count < Number(env.CTEST_RESOURCE_GROUP_COUNT); count++) {
  const group = 'CTEST_RESOURCE_GROUP_' + count
  const position = /\\d+/.exec(env[group + '_GPUS'] ?? '')?.[0]
  for (const ending of ['', '_GPUS', '_CPUS']) delete env[group + ending]
  if (!position) break
  positions.push(position)
  if (slots) Object.assign(env, { [group]: type, [group + '_' + upperType]: 'id:' + position + ',slots:' + slots })
}
if (!slots) delete env.CTEST_RESOURCE_GROUP_COUNT
if (use === 'mask') {
  env[mask] = positions.map((position) => ids[position]).join() || '${ft}'
  for (const name of innerMasks) env[name] = [...positions.keys()].join() || '${ft}'
}
fs.appendFileSync(log, test + ' ' + positions.join() + '\\n')
const file = fs.existsSync(program) ? require('node:path').resolve(program) : program
const { status, error } = require('node:child_process').spawnSync(file, args, { stdio: 'inherit' })
if (error) console.error(error.message)
if (status === null && process.platform !== 'win32') process.kill(process.pid, 'SIGKILL')
process.exit(status ?? 0xc0000005)
`}function fe(s,t){if(s.platform!=="linux")return void 0;const e=o=>!ce.nN.test(o);const n=Object.keys(s.variables).some(e)||t.some(({environment:o})=>o.some(r=>e(r.replace(/=[^]*/,""))));const i=(0,Rt.
K7)(s,n?"bash":"sh");return i===void 0?void 0:[i,...n?["-p"]:[]]}function de(s,t,e,n){const i=fe(t,n);const[o,r]=i?["launch.sh",ue]:["launch.cjs",le];return{files:{[o]:r(e,h().join(s,Lt))},command:[...i??
[process.execPath],h().join(s,o)]}}function pe(s){const t=new Map;for(const[,e,n=""]of s.matchAll(/^(\d+) ([\d,]+)$/gm)){const i=t.get(Number(e))??[];i.push(n.split(",").map(Number));t.set(Number(e),i)}
return t}var bt=l(7975);;class he{limit;lines=[];length=0;constructor(t){this.limit=t}add(t){this.lines.push(t);this.length+=t.length+1;if(this.length>2*this.limit){this.lines=[this.last(this.limit)];
this.length=this.limit}}last(t){return Buffer.from(this.lines.join("\n").slice(-t)).toString()}};const at={ofFailure:1e5,ofAllFailures:2e7,afterThat:3e3,ofOthers:1e3};const ge=/^(\d+): /;const me=/^ +Start +(\d+): ([^]*)$/;
const Ee=/^[\d /]*Test +#(\d+): ([^]*)$/;const Tt=/ +(\d+\.\d+) sec$/;const $e=/^ ?\.*([^*]*?)(?: {3}(Passed)|\*\*\*)([^]*)$/;const xt="Not Run";const Se=/^(?:Unable to find|Failed to change|Process not started|Insufficient resources|Test not available)/;
const dt=()=>performance.now()/1e3;function Re(s){const[,t="",e,n=s]=$e.exec(s)??[];if(e)return{outcome:"passed",reason:""};if(n.startsWith("Skipped"))return{outcome:"skipped",reason:"It skipped itsel\
f"};if(n.includes("(Disabled)"))return{outcome:"skipped",reason:"Disabled"};const i=`${n} ${t}`.replace(/^Failed +(?=\S)/,"").replace(/\s+/g," ").trim();return{outcome:"failed",reason:i==="Failed"?"it\
s exit status is wrong":i}}class Te{verbosity;print;finished=[];running=new Map;obstacles=[];latest;unfinishedResult="";room=at.ofAllFailures;constructor(t,e){this.verbosity=t;this.print=e}onLine=t=>{
if(this.verbosity==="verbose")this.print(`${t}
`);const e=this.unfinishedResult?null:ge.exec(t);if(e)this.readOutput(Number(e[1]),t.slice(e[0].length));else this.readOwnLine(this.unfinishedResult+(0,bt.stripVTControlCharacters)(t))};onError=t=>{if(Se.
test(t))this.obstacles.push(t.replace(/:$/,""));if(!/^(?:Errors while running|Output from these|Use "--rerun|No tests were found)/.test(t)){this.print(`${t}
`)}};executions(){const t=({reason:o})=>o===xt;const e=this.finished.filter(t).length===this.obstacles.length?this.obstacles.toReversed():[];const n=[...this.running].map(([o,r])=>this.executionOf(o,r,
{outcome:"lost",reason:"it was still running"},dt()-r.start));const i=this.finished.map(o=>t(o)?{...o,reason:e.pop()??xt}:o);return[...i,...n]}readOutput(t,e){const n=this.running.get(t);if(n?.hasRun)
n.output.add(e);else if(n&&e.startsWith("Test timeout computed to be:"))n.hasRun=true}readOwnLine(t){const[e,n]=[me.exec(t),Ee.exec(t)];if(e){this.latest={name:e[2]??"",start:dt(),output:new he(at.ofFailure),
hasRun:false};this.running.set(Number(e[1]),this.latest);this.show(t)}else if(n){this.unfinishedResult=Tt.test(t)?"":`${t}
`;if(!this.unfinishedResult)this.readResult(Number(n[1]),n[2]??"",t)}else if(t.startsWith("Failed test dependencies:")&&this.latest){this.latest.obstacle=`the setup of its fixture failed (${t.replace(
/.*?: /,"")})`}}readResult(t,e,n){const i=this.running.get(t);if(!i)return;this.running.delete(t);const o=e.startsWith(i.name)?e.slice(i.name.length):e;const{outcome:r,reason:c}=Re(o.replace(Tt,""));const a=Number(
Tt.exec(e)?.[1]);const u=this.executionOf(t,i,{outcome:r,reason:i.obstacle??c},a);this.finished.push(u);this.show(r==="failed"&&u.output?`${n}
${u.output}`:n)}executionOf(t,e,n,i){const o=n.outcome==="failed"||n.outcome==="lost";const r=o?this.room>0?at.ofFailure:at.afterThat:at.ofOthers;const c=(0,bt.stripVTControlCharacters)(e.output.last(
r));if(o)this.room-=c.length;const{name:a,start:u,hasRun:g}=e;return{number:t,name:a,...n,seconds:i,output:c,hasRun:g,start:u,end:dt()}}show(t){if(this.verbosity==="normal")this.print(`${t}
`)}}var et=l(415);;const Oe=1e5;function _e(s){const t=[...(0,Q.$z)(s,({number:e})=>e)].sort(([e],[n])=>e-n);return t.flatMap(([,e])=>e.slice(-1).map(({name:n,outcome:i,reason:o,seconds:r,output:c})=>{
const a=e.slice(0,-1).filter(u=>u.outcome==="failed");return{name:n,outcome:i,reason:o,seconds:r,output:c,failedAttempts:a}}))}function Ce(s,t){const e=(0,et.nG)(t);return[...s].flatMap(({name:n,tests:i})=>i.
slice(e.get(n)?.length??0).map(()=>(0,et.Mr)(n,"lost","it never started")))}function we({status:s,stderr:t},e){if(s===void 0)return new f.HR(t);const n=s===0||e.some(({outcome:i})=>i==="failed");return n?
void 0:new f.HR(`it ended with status ${s}`)}class Ie{setup;began=dt();executions=[];constructor(t){this.setup=t}async run({planned:t,allowed:e},n=Oe){const{stage:i,all:o,schedule:r,verbosity:c,print:a}=this.
setup;if(t.size===0)return{results:[],started:new Set,failure:void 0};const u={...r,bookings:o.flatMap((_,B)=>e.has(_)?this.book(_,B):[]),leftOut:o.filter(_=>!e.has(_)).map(({name:_})=>_)};const g=String(
Math.min(r.jobs,n));const $=[...this.setup.args,...r.args,"--verbose","--no-tests=ignore","-j",g];const P=new Te(c,a);const w=i.write(r.files)??await i.run(u,$,P.onLine,P.onError);const k=P.executions();
for(const _ of k)this.executions.push(_);const p=_e(k);return{results:[...p,...Ce(t,p)],started:new Set(k.filter(({hasRun:_})=>_).map(({name:_})=>_)),failure:w instanceof f.HR?w:we(w,p)}}seconds(){return this.
executions.reduce((t,{end:e})=>Math.max(t,e-this.began),0)}gpuUses(){const{stage:t,all:e,gpus:n}=this.setup;const i=pe(m.aq.read(h().join(t.folder,Lt))??"");const o=new Map(e.map(({name:c,need:a},u)=>[
c,{need:a,starts:i.get(u)}]));const r=[...Array(n).keys()];return this.executions.filter(({hasRun:c})=>c).sort((c,a)=>c.start-a.start).flatMap(({name:c,start:a,end:u,outcome:g})=>{const{need:$="all",starts:P}=o.
get(c)??{};const w=$==="all"?1:Math.min(1,$);const k={test:c,share:w,start:a-this.began,seconds:u-a,hasFailed:g==="failed"};return($==="all"?r:P?.shift()??[]).map(p=>({...k,gpu:p}))})}book(t,e){const{
schedule:n,portOf:i}=this.setup;const o={...n.book(t,e),name:t.name};const r=t.tests.some(({environment:c})=>c.some(a=>a.startsWith("MASTER_PORT=")));if(!i||r||n.jobs===1)return o;return{...o,properties:{
...o.properties,ENVIRONMENT:`MASTER_PORT=${i(e)}`}}}};const Ot=100;const pt=({outcome:s})=>s==="failed";function Me(s,t,e){if(!t||!(pt(t)||pt(s)&&t.outcome==="passed")){return s}const n=pt(s)&&e?[s]:[];
return{...t,failedAttempts:[...s.failedAttempts,...n,...t.failedAttempts]}}function ve(s,t){const e=(0,et.nG)(t.results);const n=[...(0,et.nG)(s.results)].flatMap(([i,o])=>{const r=e.get(i)??[];const c=o.
length===1||r.every(({outcome:a})=>a==="passed");return c?o.map((a,u)=>Me(a,r[u],s.started.has(i))):o});return{results:n,started:t.started,failure:t.failure}}async function Ae(s,t,e,n,i){let o=await s.
run(t);for(let r=1;r<=n&&!o.failure;r++){const c=new Set(o.results.filter(pt).map(({name:$})=>$));const a=[...t.allowed].filter(({name:$})=>c.has($));const u=(0,R.hS)(a.length,"failed test");if(a.length>
Ot){i(`${u} are too many for retries. The most is ${Ot}.`)}if(a.length===0||a.length>Ot)break;i(`Retry ${r} of ${n}, for ${u}:`);const g=new Set([...e.withFixturesAround(a)].filter($=>t.allowed.has($)));
o=ve(o,await s.run({planned:g,allowed:g},1))}return o};const Ue=/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=(?:-1)?$/;function _t({resourceGroups:s}){return s.flatMap(t=>t.filter(({type:e})=>e.includes("gpu")))}
function Dt({name:s,label:t},e){return(!s||s.test(e.name))&&(!t||e.labels.some(n=>t.test(n)))}function Pe(s,t){const e=s.rowGpus===void 0?void 0:O.z.parse(s.rowGpus);if(e!==void 0&&!(e instanceof f.HR))
return e;const{length:n}=_t(s);if(n>0)return n;if(s.environment.some(i=>Ue.test(i)))return 0;return t.find(i=>Dt(i,s))?.gpus}function ye(s,t){return s==="all"||t==="all"?"all":Math.max(s,t)}function Ne(s,t,e){
const n=[...(0,Q.$z)(s,({name:i})=>i)].map(([i,o])=>{const r=o.map(a=>Pe(a,t));const c=r.map(a=>a??e).reduce(ye);return{name:i,tests:o,need:c,isDeclared:e!=="all"||r.includes(c)}});return n.sort((i,o)=>(0,
Q.n6)(i.name,o.name))}function Ct({tests:s}){return s.some(({isDisabled:t})=>!t)}function Ft({need:s,isDeclared:t},e){return s==="all"?e>0||!t:s<=e};const wt=1e3;const Gt="resources.json";const Le=1e9;
const kt={args:[],files:{},replacesGroups:false,isolatesOthers:false};const ht=s=>({launcher:[],program:void 0,properties:s});function jt(s,t){return{...kt,jobs:s,book:e=>ht(s>1?{COST:t(e)}:{})}}function be({
cores:s,narrowing:t},e,n){const i=({need:a,tests:u})=>a!==0&&u.some(g=>_t(g).length===0);const o=t.ids.length;const r=e.parallel??e.parallelLevel;const c=o>0||r===void 0;return{...kt,isolatesOthers:c,
jobs:r??Math.max(s,8*o),book:a=>ht({COST:n(a),...c&&i(a)?{RUN_SERIAL:"ON"}:{}})}}function xe(s,t){const e={gpus:Array.from({length:s},(n,i)=>({id:String(i),slots:wt})),cpus:[{id:"0",slots:t}]};return JSON.
stringify({version:{major:1,minor:0},local:[e]})}function Bt(s){return Math.ceil(s*wt-1e-6)}function De({need:s,tests:t}){if(s==="all")return"keep";const[e]=t.map(_t).find(({length:n})=>n>1&&n===s)??[];
return e?`${e.type}:${e.type.toUpperCase()}:${e.slots}`:"mask"}function Fe(s,t,e,n,i){const o=e.narrowing.ids.length;const r=Math.min(e.cores,n.parallelLevel??Infinity);const c=t.flatMap(({tests:p})=>p);
const a=de(s,e.machine,e.narrowing,c);const u=p=>p==="all"?o:p;const g=(0,Q.Am)(t.map(({need:p})=>u(p)));const $=p=>p<1?o*Math.floor(wt/Bt(p)):Math.floor(o/p);const P=Math.max(1,...g.filter(Boolean).map(
$))+(g.includes(0)?r:0);const w=c.reduce((p,_)=>_.hasAffinity?Math.max(p,_.processors):p,1);function k(p){const _=u(p.need);const B=Math.max(...p.tests.map(q=>q.processors));const Z=_===0?`cpus:${Math.
min(r,B)}`:`${Math.ceil(_)},gpus:${Bt(Math.min(1,_))}`;return{RESOURCE_GROUPS:Z,COST:_===o&&o>1?Le:i(p)*(_||1),...B>1&&!p.tests.some(({hasAffinity:q})=>q)?{PROCESSORS:1}:{}}}return{jobs:Math.min(n.parallel??
Infinity,P*w),args:["--resource-spec-file",h().join(s,Gt)],files:{...a.files,[Gt]:xe(o,r)},replacesGroups:true,isolatesOthers:true,book(p,_){if(!Ct(p))return ht({});const[B,...Z]=(0,Q.Am)(p.tests.map(
st=>st.program));const q=p.tests.some(({depends:st})=>st.length>0);if(B===void 0&&Z.length===0&&!q){return ht(k(p))}return{launcher:[...a.command,String(_),De(p)],program:Z.length===0?B:void 0,properties:k(
p)}}}}function Ge({all:s,hasOwnSpec:t,seconds:e},n,i,o){if(t)return be(n,i,e);if(n.narrowing.ids.length===0){return jt(i.parallel??i.parallelLevel??1,e)}if(s.every(({need:r})=>r==="all"))return jt(1,e);
return Fe(o,s,n,i,e)};const ke=.01;const je=.1;function Be(s){return Float64Array.from(s).sort()[s.length>>1]??1}function Ht(s,{seconds:t}){const e=s.some(({name:o})=>t.has(o));const n=({name:o,tests:r})=>e?
t.get(o):r[0]?.timeout;const i=Be(s.map(n).filter(o=>o!==void 0));return o=>Math.max(ke,(o.tests.length>1&&!e?void 0:n(o))??i)}function He(s,t){const e=Ht(s,t);const n=s.reduce((i,{need:o})=>o==="all"?
i:Math.max(i,o),Math.max(1,t.gpus));return i=>e(i)*i.tests.length*(i.need==="all"?n:i.need||je)}function Ve(s,t,e){const n=s.map(o=>({members:o,weight:o.reduce((r,c)=>r+e(c),0)})).sort((o,r)=>r.weight-
o.weight);const i=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:o,weight:r}of n){const c=i.reduce((a,u)=>u.weight<a.weight?u:a);for(const a of o)c.tests.push(a);c.weight+=r}return i.
map(({tests:o})=>o)}function Ke(s,t){const e=new Map;t.forEach((i,o)=>{for(const r of i)e.set(r,o)});const n=s.map(i=>`${i.name}\0${i.tests.length}\0${e.get(i)??"shared"}\0`);return(0,vt.createHash)("\
sha256").update(n.join("")).digest("hex").slice(0,16)};function We({gpus:s,vendor:t}){const e=s.map(({id:n},i)=>n??String(i));return t==="amd"?{ids:e,mask:"ROCR_VISIBLE_DEVICES",innerMasks:["HIP_VISIB\
LE_DEVICES","CUDA_VISIBLE_DEVICES"]}:{ids:e,mask:"CUDA_VISIBLE_DEVICES",innerMasks:[]}}var ze=l(5828);var Xe=l(1935);var Je=l(6021);var Ye=l(7033);var Qe=l(1266);;function Ze(s){const t=(0,Q.RZ)(()=>{
const e=new Qe.c(s);const n=(0,Ye.$P)(s.tree).tables.flatMap(i=>e.get(i)??[]);return(0,Q.$z)(n.flatMap(i=>i.tests.map(o=>({table:i,test:o}))),({test:i})=>i.name)});return({name:e,declaration:n})=>{const i=n().
map(({file:c,line:a})=>({file:(0,Je.tc)(s,c),line:a})).filter(({file:c})=>!(0,m.dr)(c));const o=t().get(e)??[];const r=o.find(({table:c})=>i.length===0||i.some(({file:a})=>a===c.outputFile));return r?
r.table.placeOf(r.test):i[0]}}function qe(s,t,e){const n=Ze(s);const i=new Map(t.map(({name:o,tests:r})=>[o,r.values()]));return e.map(o=>{const r=i.get(o.name)?.next().value;return r&&(o.outcome==="f\
ailed"||(0,et.s8)(o))?{...o,place:n(r)}:o})};function Vt({need:s}){return`needs ${s==="all"||s<1?"a GPU":(0,R.hS)(s,"GPU")}`}function ts(s,t,e){const n=[...t.withAllTheyNeed(s)];const i=new Set(n.filter(
a=>Ct(a)&&!Ft(a,e)));const o=t.withTheirUsers([...i]);const r=a=>!o.has(a);const c=s.filter(r);return{planned:new Set([...t.withFixtures(c)].filter(r)),allowed:new Set([...t.withAllTheyNeed(c)].filter(
r)),skipped:n.filter(a=>o.has(a)).flatMap(a=>{const u=i.has(a)?Vt(a):"needs a fixture whose setup needs more GPUs";return a.tests.map(()=>(0,et.Mr)(a.name,"skipped",u))})}}function es(s,t){const e=s.filter(
n=>Ct(n)&&n.need!==0&&(n.isDeclared||t>0));return e.some(n=>Ft(n,t))?[]:e.map(n=>`${n.name} (${Vt(n)})`)};const gt=(s,t)=>s.tests.length===1&&s.tests[0]?t(s.tests[0]):s.tests.flatMap(t);const mt=s=>gt(
s,({requires:t})=>t);const Kt=s=>gt(s,({setsUp:t})=>t);const Wt=s=>gt(s,({cleansUp:t})=>t);const Et=s=>[...Kt(s),...Wt(s)];function ct(s,t){const e=new Set(s);for(const n of e)for(const i of t(n))e.add(
i);return e}function zt(s,t){const e=(0,Q.$z)(s.flatMap(n=>t(n).map(i=>({fixture:i,test:n}))),({fixture:n})=>n);return n=>e.get(n)?.map(({test:i})=>i)??[]}class ss{all;byName;providersOf;shared;constructor(t){
this.all=t;this.byName=new Map(t.map(n=>[n.name,n]));this.providersOf=zt(t,Et);const e=this.withFixtures(t.filter(n=>Et(n).length===0));this.shared=new Set([...e].filter(n=>Et(n).length>0))}withFixtures(t){
return ct(t,e=>mt(e).flatMap(this.providersOf))}withFixturesAround(t){return ct(t,e=>this.fixtureTestsOf(e))}withAllTheyNeed(t){return ct(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){
const e=zt(t.length>0?this.all:[],mt);return ct(t,n=>Kt(n).flatMap(e))}sets(){const t=this.all.filter(o=>!this.shared.has(o));const e=t.flatMap(o=>[...this.dependenciesOf(o),...this.fixtureTestsOf(o)].
filter(r=>!this.shared.has(r)).flatMap(r=>[[o,r],[r,o]]));const n=(0,Q.$z)(e,([o])=>o);const i=new Set;return t.flatMap(o=>{if(i.has(o))return[];const r=[...ct([o],c=>n.get(c)?.map(([,a])=>a)??[])];for(const c of r)
i.add(c);return[r]})}fixtureTestsOf(t){return[...mt(t),...Et(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=Wt(t);return gt(t,({depends:n})=>n).flatMap(n=>this.byName.get(n)??[]).filter(n=>!mt(
n).some(i=>e.includes(i)))}};function ns({config:s,configFile:t},{tests:e,isFiltered:n}){return s["test-gpus"].flatMap((i,o)=>{if(n||e.some(a=>Dt(i,a)))return[];const r=["name","label"].flatMap(a=>i[a]?
`${a}: ${i[a].source}`:[]);const c=`Rule ${o+1} of test-gpus (${r.join(", ")}) matches none of the ${(0,R.hS)(e.length,"test")}.`;return(0,G.$e)("unused-rule",c,{file:t})})}function is(s,t){const e=s===
0?"No GPU is visible":`This runner has only ${(0,R.hS)(s,"GPU")}`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return(0,G.z3)("too-few-gpus",`${e}\
, so no test that needs GPUs can run: ${(0,R.KE)(t,5)}.`,{hint:n})}function os({junitFile:s}){const t=`rerun-failed cannot complete ${s}: it is the report of another shard, or of other tests.`;const e="\
Use the shard, ctest-args, gpus-per-test and timings of that run, or run all tests again.";return(0,G.z3)("bad-report",t,{hint:e})}function rs({results:s},t,e){const[n,i]=[(0,et.nG)(s),new Set(e)];return t.
filter(o=>n.get(o.name)?.some(({outcome:r})=>r!=="passed"&&(r!=="skipped"||i.has(o))))}function as(s,t,e,n){const{shard:i,"gpus-per-test":o}=s.settings;const r=e.hasOwnSpec?Infinity:n;const c=Ne(e.tests,
s.config["test-gpus"],o);const a=es(c,r);if(a.length>0)return new f.g7([is(r,a)]);const u=new ss(c);const g=Ve(u.sets(),i.count,He(c,t.timings));const $=Ke(c,g);let P=g[i.index-1]??[];const{earlier:w}=t;
if(w){const B=w.split===$&&w.shard.index===i.index&&w.shard.count===i.count;if(!B)return new f.g7([os(t)]);if(w.errors.length===0)P=rs(w,c,P)}const k=ts(P,u,r);const p=(0,R.KE)(k.skipped.map(({name:B,
reason:Z})=>`${B} (${Z})`),100);const _=p?[(0,G.$e)("test-skipped",`This runner has ${(0,R.hS)(r,"GPU")}. Skipped: ${p}.`)]:[];return{...k,all:c,ties:u,split:$,diagnostics:[...ns(s,e),..._]}};const cs=65535;
function us(s,t){const e=s<t.last?t.last-Math.max(s+1,t.first)+1:0;return n=>{const i=s+1+n%Math.max(1,cs-s-e);return i>=t.first?i+e:i}}function ls({planned:s},t,{user:e}){const n=[...s].filter(({isDeclared:o})=>!o).
length;const i=t>1||t===1&&(e.parallel??1)>1;if(!i||n<2)return[];return[`${(0,R.hS)(n,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a s\
hare such as 0.25.`]}async function fs(s,t,{stage:e,machine:n,target:i,print:o}){const{settings:r,config:c}=s;const{user:a,timings:u,earlier:g}=t;const $=tt=>{if(a.verbosity!=="quiet")o(`${tt}
`)};const P=await e.runHook("PRE_TEST",$)??await Y(e,a);if(P instanceof f.HR)return P;const w=as(s,t,P,i.gpus.length);if(w instanceof f.HR)return w;const{all:k}=w;const p={machine:n,cores:ae().availableParallelism(),
narrowing:We(i)};const _={all:k,hasOwnSpec:P.hasOwnSpec,seconds:Ht(k,u)};const B=P.hasOwnSpec?0:i.gpus.length;const Z=r.rendezvous?Number(n.variables.MASTER_PORT):NaN;const q=new Ie({stage:e,all:k,gpus:B,
print:o,schedule:Ge(_,p,a,e.folder),args:P.args,verbosity:a.verbosity,portOf:Z>0?us(Z,c.ports):void 0});const st=await Ae(q,w,w.ties,r.retries,$);const te=e.isCancelled()?void 0:await e.runHook("POST_\
TEST",$);const ee=[...st.failure?[(0,G.z3)("bad-build",e.isCancelled()?"The run was cancelled.":st.failure.about("ctest failed"))]:[],...te?[(0,G.z3)("bad-build",te.about("After the tests"))]:[]];const It=(0,
et.C2)(g?.results??[],qe(s,k,[...st.results,...w.skipped]));const Os=It.some(({outcome:tt})=>tt==="failed"||tt==="lost");const _s=p.narrowing.ids.slice(0,B).map((tt,Cs)=>`GPU ${/^\d+$/.test(tt)?tt:Cs}`);
const Mt={gpus:_s,seconds:q.seconds(),uses:q.gpuUses()};const se=Mt.uses.length>0?[Mt]:[];const{shard:$t}=r;return{report:(0,K.kg)([(0,ze.L)($t.count>1?`Shard ${$t.index} of ${$t.count}`:"Tests",It),(0,
K.EI)({diagnostics:[...w.diagnostics,...ee],notes:[...se.map(Xe.YR),...ls(w,B,t)],timelines:se})]),junit:{split:w.split,shard:$t,gpus:i.gpus.length,seconds:(g?.seconds??0)+Mt.seconds,errors:Os?[]:ee.map(
({message:tt})=>tt),results:It}}}var ds=l(3401);;function Xt(s){return h().join(h().dirname(s),h().basename(s).replace(/(?<!-of-|\d)\d+/g,"#"))}async function ps(s){const t=new Map;const e=await(0,y.fK)(
s,n=>{if(n.outcome!=="passed"&&n.outcome!=="failed")return;t.set(n.name,Math.max(n.seconds,t.get(n.name)??0))});return e instanceof f.HR?e:{seconds:t,gpus:Number(e("gpus")[0])||0}}async function hs(s,t,e){
const n={seconds:new Map,gpus:0};const i=[];for(const o of t){const r=(0,ds.I)(s,o);const c=r.filter(a=>e===void 0||Xt(a)!==Xt(e));if(r.length===0){const a=`timings: ${(0,R.TL)(o)} names no file, as i\
s usual on a first run.`;i.push((0,G.lm)("bad-timings",a))}else if(c.length<r.length){const a=`timings: ${(0,R.TL)(o)} has reports that the shards of this run overwrite, so those are left out.`;i.push(
(0,G.$e)("bad-timings",a,{hint:"Copy them to another folder first."}))}for(const a of c){const u=await ps(a);if(u instanceof f.HR){i.push((0,G.$e)("bad-timings",u.about(`timings: ${a} is left out`)));
continue}n.gpus=Math.max(n.gpus,u.gpus);for(const[g,$]of u.seconds){n.seconds.set(g,Math.max($,n.seconds.get(g)??0))}}}return{timings:n,diagnostics:i}};const gs=[[/^(?:-I|--tests-information|-U$|--union|-F$)/,
"it would override the choice of tests for the shard"],[/^--rerun-failed/,"cmake-rig's own option rerun-failed does that"],[/^(?:--test-dir|--preset)/,"build-dir names the build"],[/^(?:-N$|--show-only|--print-labels|--build-and-test|--help|--version)/,
"it runs no tests"],[/^(?:-[DMST]$|-SP$|--(?:dashboard|script|test-model|test-action))/,"cmake-rig does not run a dashboard"]];const Jt=/^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;
const Yt=/^(?:-Q|--quiet)$/;const Qt=/^(?:-VV?|--(?:extra-)?verbose)$/;const ms=/^(?:--output-on-failure|--progress|--debug|--no-tests=.*)$/;function Zt(s){return/^\d+$/.test(s??"")?Number(s)||Infinity:
void 0}function Es(s){const t=s.findLastIndex(e=>/^(?:-j\d*|--parallel(?:=\d+)?)$/.test(e));if(t<0)return void 0;return Zt(/\d+/.exec(s[t]??"")?.[0]??s[t+1])??Infinity}function $s(s,t,e){for(const[c,a]of gs){
const u=s.find(g=>c.test(g));if(u)return new f.HR(`${u} cannot be used, as ${a}`)}const n=s.flatMap(c=>{const[,a="",u=""]=/^([^=]+)=(.*)$/.exec(c)??[];return Jt.test(a)?[a,u]:c}).map((c,a,u)=>Jt.test(
u[a-1]??"")?e(c):c);const i=c=>n.some(a=>c.test(a));const o=n.indexOf("--output-junit");const r=n.findLast(c=>c.startsWith("--no-tests="))?.split("=")[1];return{passed:(o<0?n:n.toSpliced(o,2)).filter(
c=>![Yt,Qt,ms].some(a=>a.test(c))),parallel:Es(n),parallelLevel:Zt(t.CTEST_PARALLEL_LEVEL),hasFilter:i(/^(?:-[REL]|--(?:tests|exclude|label)-)/),hasSpec:n.includes("--resource-spec-file"),hasConfiguration:i(
/^(?:-C|--build-config)/),verbosity:i(Yt)?"quiet":i(Qt)?"verbose":"normal",needsEnabledTest:(r??t.CTEST_NO_TESTS_ACTION)==="error",junitFile:o<0?void 0:n[o+1]}};async function Ss({cwd:s,settings:t}){const{
shard:e}=t;const n=h().resolve(s,t["build-dir"]);const i=$s(t["ctest-args"],process.env,g=>h().resolve(n,g));if(i instanceof f.HR){return new f.g7([(0,G.z3)("bad-usage",i.about("ctest-args"))])}const o=h().
join(n,"junit",`${(0,y.Az)(e)}.xml`);const r=h().resolve(s,t["junit-file"]??i.junitFile??o);if(m.aq.isFolder(r)){return new f.g7([(0,G.z3)("bad-usage",`junit-file: ${r} is a folder. Name a file in it.`)])}
const{timings:c,diagnostics:a}=await hs(s,t.timings,e.count>1?r:void 0);const u=t["rerun-failed"]&&m.aq.exists(r)?await(0,y.ts)(r):void 0;if(u instanceof f.HR){return new f.g7([(0,G.z3)("bad-report",u.
about(`rerun-failed cannot complete ${r}`))])}if(t["rerun-failed"]&&!u){a.push((0,G.lm)("bad-report",`rerun-failed: there is no report at ${r}, so every test runs.`))}return{build:n,junitFile:r,user:i,
timings:c,earlier:u,diagnostics:a}};function qt({settings:s},t){const e=()=>t.about(`build-dir ${(0,R.TL)(s["build-dir"])}`);return(0,K.EI)({diagnostics:t instanceof f.g7?t.findings:[(0,G.z3)("bad-bui\
ld",e())]})}async function Rs(s,t,{environment:e},n){const i={...(0,Rt.g8)(s.cwd),variables:(0,yt.j)(e)};const o=(0,Rt.K7)(i,"ctest");const r=it(t.build);if(r||!o){return r??new f.HR("ctest is not on \
PATH. Install CMake 3.20 or later")}const c=new ne({...i.variables,CTEST_OUTPUT_ON_FAILURE:void 0,CTEST_PROGRESS_OUTPUT:void 0});const a=v.create(o,t.build,c);try{return a instanceof f.HR?a:await fs(s,
t,{stage:a,machine:i,target:e.target,print:n})}finally{c.close();if(a instanceof v)a.close((0,y.Az)(s.settings.shard))}}async function Ts(s,{listsEnvironment:t,onOutput:e}){const[n,i]=await Promise.all(
[Ss(s),(0,yt.prepareEnvironment)(s)]);const o=(...g)=>{const $=t?i.report.listings:[];return{...i,report:(0,K.kg)([...g,{...i.report,listings:$}])}};if(n instanceof f.HR)return o(qt(s,n));const{junitFile:r,
earlier:c,diagnostics:a}=n;if(!c)(0,L.nM)(r);if(!i.ready)return i;const u=await Rs(s,n,i.ready,e);if(u instanceof f.HR)return o(qt(s,u));return{...o(u.report,(0,K.EI)({diagnostics:a}),(0,oe.U)(r,u.junit)),
junitFile:r}}}),8211:(function(ot,z,l){l.d(z,{aW:function(){return b},fK:function(){return nt},ts:function(){return St},Az:function(){return D}});var y=l(3342);var j=l(578);var h=l(2560);var f=l.n(h);
var m=l(1650);;const F=2e5;class N extends Error{}async function A(E,T,I){const M=[];const C=f().parser(true);C.onopentag=({name:d,attributes:v})=>{if(M.length===0&&!T.includes(d))return;const R={name:d,
attributes:v,children:[],text:""};M.at(-1)?.children.push(R);M.push(R)};C.onclosetag=()=>{const d=M.pop();if(d&&M.length===0)I(d)};C.ontext=C.oncdata=d=>{const v=M.at(-1);if(v)v.text=(v.text+d).slice(
-F)};C.onerror=({message:d})=>{throw new N(`it is not XML, or is cut short (${d.split("\n",1).join("")}, line ${C.line+1})`)};try{for await(const d of(0,m.w7)(E))C.write(d);C.close();return void 0}catch(d){
if(d instanceof N||(0,m.Or)(d))return new y.HR(d.message);throw d}}function L(E,T){return E?.children.find(I=>I.name===T)}function x(E){return E.replace(/[&<>"]/g,T=>`&#${T.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,
"\uFFFD")}function H(E){return Object.entries(E).map(([T,I])=>I===void 0?"":` ${T}="${x(String(I))}"`).join("")};const X="cmake-rig.";const O={passed:void 0,skipped:"skipped",failed:"failure",lost:"er\
ror"};const S=["flakyFailure","rerunFailure"];function D({index:E,count:T}){return`shard-${E}-of-${T}`}function V({name:E,outcome:T,reason:I,seconds:M,output:C,place:d,failedAttempts:v}){const R=K=>`<\
system-out>${x(K)}</system-out>`;const it=T==="passed"?"flakyFailure":"rerunFailure";const rt=K=>`<${it}${H({message:K.reason,time:K.seconds})}>${R(K.output)}</${it}>`;const W=O[T];const Y=[...W?[`<${W}${H(
{message:I})}/>`]:[],...v.map(rt),R(C)];const G=H({name:E,classname:E,time:Number(M.toFixed(3)),file:d?.file,line:d?.line});return`  <testcase${G}>
${Y.map(K=>`    ${K}
`).join("")}  </testcase>
`}function b({split:E,shard:T,gpus:I,seconds:M,errors:C,results:d}){const v=W=>d.filter(Y=>Y.outcome===W).length;const R=H({name:D(T),tests:d.length,failures:v("failed"),errors:v("lost"),skipped:v("sk\
ipped"),time:d.reduce((W,Y)=>W+Y.seconds,0).toFixed(3)});const it={split:E,shard:T.index,shards:T.count,tests:d.length,gpus:I,seconds:M.toFixed(3)};const rt=[...Object.entries(it),...C.map(W=>["error",
W])].map(([W,Y])=>`    <property${H({name:X+W,value:Y})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${R}>
  <properties>
${rt.join("")}  </properties>
${d.map(V).join("")}</testsuite>
`}function U(E,T){return{reason:T?.attributes.message??"",seconds:Number(E.attributes.time)||0,output:L(E,"system-out")?.text??""}}function J(E){const{name:T="",status:I,file:M,line:C}=E.attributes;const d=[
"failed","lost","skipped"].find(R=>L(E,O[R]));const v=E.children.filter(R=>S.includes(R.name));return{...U(E,d&&L(E,O[d])),name:T,outcome:d??(I==="disabled"||I==="notrun"?"skipped":"passed"),failedAttempts:v.
map(R=>U(R,R)),place:M===void 0?void 0:{file:M,line:Number(C)||void 0}}}async function nt(E,T){const I=[];const M=await A(E,["testcase","property"],C=>{if(C.name==="testcase")T(J(C));else I.push(C.attributes)});
return M??(C=>I.flatMap(d=>d.name===X+C?d.value??"":[]))}async function St(E){const T=[];const I=await nt(E,R=>T.push(R));if(I instanceof y.HR)return I;const M=R=>Number(I(R)[0])||0;const[C,...d]=I("s\
plit");const v={index:M("shard"),count:M("shards")};if(!C||d.length>0||!(v.index>=1&&v.index<=v.count&&v.count<=j.b.shards)){return new y.HR("it is not the JUnit report of one shard, as `cmake-rig tes\
t` writes it")}if(T.length!==M("tests")){return new y.HR(`it has ${T.length} of its ${M("tests")} results, so it was changed after the run`)}return{split:C,shard:v,gpus:M("gpus"),seconds:M("seconds"),
errors:I("error"),results:T}}}),3401:(function(ot,z,l){l.d(z,{I:function(){return m}});var y=l(6760);var j=l.n(y);var h=l(3382);var f=l(1650);function m(F,N){const A=j().resolve(F,N);if(f.aq.isFile(A))
return[A];const L={absolute:true,dot:true,expandDirectories:false};const x=f.aq.isFolder(A)?(0,h.AZ)("**/*.xml",{...L,cwd:A}):(0,h.AZ)((0,f.sq)(N),{...L,cwd:F});return x.map(H=>j().normalize(H)).sort()}}),
415:(function(ot,z,l){l.d(z,{C2:function(){return m},Mr:function(){return j},nG:function(){return f},pJ:function(){return F},s8:function(){return h}});var y=l(968);function j(N,A,L){return{name:N,outcome:A,
reason:L,seconds:0,output:"",failedAttempts:[]}}function h({outcome:N,failedAttempts:A}){return N==="passed"&&A.length>0}function f(N){return(0,y.$z)(N,({name:A})=>A)}function m(N,A){return[...new Map(
[...f(N),...f(A)]).values()].flat()}function F(N){return N.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),5828:(function(ot,z,l){l.d(z,{L:function(){return X}});var y=l(415);var j=l(
2869);var h=l(5324);var f=l(8850);const m=10;function F(O,S){return O.filter(D=>D.outcome===S)}function N({name:O,reason:S,output:D,place:V,failedAttempts:b}){const U=b.length>0?` ${b.length+1} times`:
"";const J=`${O} failed${U}: ${S.replace(/\.$/,"")}.`;return(0,j.z3)("test-failed",J,{...V,test:O,output:(0,y.pJ)(D)})}function A({name:O,place:S,failedAttempts:D}){const{reason:V="",output:b=""}=D[0]??
{};const U=`${O} passed only at attempt ${D.length+1}. At first it failed: ${V}.`;return(0,j.$e)("test-flaky",U,{...S,test:O,output:(0,y.pJ)(b)})}function L(O){if(O.length===0)return[];const S=(0,h.KE)(
O.map(({name:D,reason:V})=>`${D} (${V})`));return[(0,j.z3)("tests-lost",`There is no result for ${(0,h.hS)(O.length,"test")}: ${S}.`)]}function x(O){const S=(b,U)=>({title:b,columns:["Test","Why"],rows:F(
O,U).map(({name:J,reason:nt})=>[J,nt])});const D=O.filter(y.s8).map(({name:b,failedAttempts:U})=>[b,String(U.length+1)]);const V=O.filter(({outcome:b,seconds:U})=>b!=="skipped"&&U>0).sort((b,U)=>U.seconds-
b.seconds).slice(0,m).map(({name:b,seconds:U})=>[b,U.toFixed(2)]);return[S("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:D},{title:"Slowest tests",columns:["Test","Sec\
onds"],rows:V},S("Skipped tests","skipped")].filter(({rows:b})=>b.length>0)}function H(O){const S=V=>F(O,V).length;const D=O.filter(y.s8).length;return[`${S("passed")} passed${D>0?` (${D} of them flak\
y)`:""}`,`${S("failed")} failed`,`${S("skipped")} skipped`,...S("lost")>0?[`${S("lost")} without a result`]:[]].join(", ")}function X(O,S){return(0,f.EI)({diagnostics:[...L(F(S,"lost")),...F(S,"failed").
map(N),...S.filter(y.s8).map(A)],notes:[`${O}: ${H(S)}.`],listings:x(S)})}})};;
