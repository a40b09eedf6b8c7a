"use strict";exports.id=305;exports.ids=[305];exports.modules={2305:(function(et,V,u){u.r(V);u.d(V,{runTest:function(){return _n}});var A=u(8655);var I=u(8211);var K=u(6760);var m=u.n(K);var O=u(3342);var p=u(1650);
;const w=10;const F=16384;function B(n){let t=Buffer.alloc(0);const e=s=>{const i=s.subarray(0,F-t.length);return t.length===0?i:Buffer.concat([t,i])};return s=>{let i=0;for(let o=s.indexOf(w);o>=0;o=
s.indexOf(w,i)){const r=e(s.subarray(i,o)).toString();t=t.subarray(0,0);i=o+1;n(r.endsWith("\r")?r.slice(0,-1):r)}t=e(s.subarray(i))}}var k=u(4923);;const P=["CTestCustom.cmake","CTestCustom.ctest"];function G(n,t){
return`cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
function(rig_list_environment result)
  execute_process(COMMAND "\${CMAKE_COMMAND}" -E environment OUTPUT_VARIABLE text)
  string(REGEX MATCHALL "\\n[A-Za-z0-9_.+-]+=" names "\\n\${text}")
  string(REGEX REPLACE "[\\n=]" "" names "\${names}")
  set(\${result} "\${names}" PARENT_SCOPE)
endfunction()
cmake_policy(POP)
rig_list_environment(rig_names_before)
foreach(rig_name \${rig_names_before})
  set(rig_before_\${rig_name} "$ENV{\${rig_name}}")
endforeach()

if(EXISTS "\${CMAKE_CURRENT_BINARY_DIR}/CTestCustom.cmake")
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
file(WRITE ${(0,k.ce)(n)} "")
foreach(name \${names})
  file(APPEND ${(0,k.ce)(n)} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
rig_list_environment(names)
foreach(name \${names} \${rig_names_before})
  if(NOT DEFINED ENV{\${name}})
    file(APPEND ${(0,k.ce)(n)} "unset(ENV{\${name}})\\n")
  elseif(NOT "$ENV{\${name}}" STREQUAL "\${rig_before_\${name}}")
    file(APPEND ${(0,k.ce)(n)} "set(ENV{\${name}} [======[$ENV{\${name}}]======])\\n")
  endif()
endforeach()

file(LOCK ${(0,k.ce)(t)} RESULT_VARIABLE ignored)
foreach(command \${CTEST_CUSTOM_\${HOOK}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`}var R=u(8137);;const f=[];function T({backtraceGraph:n},t){const e=[];for(let s=n?.nodes[t??-1];s?.line;s=n?.nodes[s.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(n?.commands[s.command??-1]??
""))break;e.unshift({file:n?.files[s.file]??"",line:s.line})}return e}function y(n){const[,t,e]=/^(.+):(\d+)$/.exec(n??"")??[];return t?[{file:t,line:Number(e)}]:[]}function g(n){let t;try{const e=n.search(
/^\{\s*"backtraceGraph"/m);t=JSON.parse(n.slice(Math.max(0,e)))}catch{return new O.HR("ctest did not list the tests as JSON")}return(t.tests??[]).map(({name:e,command:s,backtrace:i,properties:o=[]})=>{
const r={};for(const c of o)r[c.name]=c.value;const a=r;return{name:e,program:s?.[0],directory:a.WORKING_DIRECTORY,labels:a.LABELS??f,environment:a.ENVIRONMENT??f,timeout:a.TIMEOUT===0?void 0:a.TIMEOUT,
isDisabled:a.DISABLED??false,processors:a.PROCESSORS??1,hasAffinity:a.PROCESSOR_AFFINITY??false,rowGpus:a.MEASUREMENT?.find(({measurement:c})=>c===R.$)?.value,resourceGroups:(a.RESOURCE_GROUPS??[]).map(
({requirements:c})=>c.map(l=>({type:l[".type"],slots:l.slots}))),depends:a.DEPENDS??f,setsUp:a.FIXTURES_SETUP??f,cleansUp:a.FIXTURES_CLEANUP??f,requires:a.FIXTURES_REQUIRED??f,declaration:()=>[...y(a.
DEF_SOURCE_LINE),...T(t,i)]}})};const E=n=>(0,k.ce)(n).replaceAll("@","\\@");const v=n=>E((0,p.sq)(n));const x=n=>Buffer.from(n).toString("hex");const X=`function(rig_define_call name code count)
  math(EXPR last "\${count} - 1")
  foreach(index RANGE 1 \${last})
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "macro(\${name})\\n\${code})\\nendmacro()")
endfunction()
`;const h=`function(add_test)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key})
    return()
  endif()
  set(call rig_add_\${ARGC})
  set(code [[_add_test("\${ARGV0}"]])
  set(launcher_args "\${rig_in_\${key}}")
  if(NOT launcher_args STREQUAL "")
    set(call rig_add_launched_\${ARGC})
    string(APPEND code " \${rig_launcher} \\\${launcher_args}")
  endif()
  if(DEFINED rig_program_\${key})
    set(ARGV1 "\${rig_program_\${key}}")
  endif()
  if(NOT COMMAND \${call})
    rig_define_call(\${call} "\${code}" \${ARGC})
  endif()
  cmake_language(CALL \${call})
  if(rig_isolates_others AND NOT DEFINED rig_in_\${key})
    set_tests_properties("\${ARGV0}" PROPERTIES RUN_SERIAL ON)
  endif()
endfunction()
`;const $=`function(set_tests_properties)
  string(HEX "\${ARGV0}" key)
  if(DEFINED rig_out_\${key} AND ARGV1 STREQUAL "PROPERTIES")
    return()
  endif()
  foreach(index RANGE 2 \${ARGC})
    if(ARGV\${index} MATCHES "^(RESOURCE_GROUPS|GENERATED_RESOURCE_SPEC_FILE)$")
      set(ARGV\${index} IGNORED)
    endif()
  endforeach()
  if(NOT COMMAND rig_set_\${ARGC})
    rig_define_call(rig_set_\${ARGC} [[_set_tests_properties("\${ARGV0}"]] \${ARGC})
  endif()
  cmake_language(CALL rig_set_\${ARGC})
endfunction()
`;function d({build:n,lockFile:t,ownSpecMark:e},s){return`cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
${s}cmake_policy(POP)
file(LOCK ${v(t)} RESULT_VARIABLE rig_ignored)
subdirs(${v(n)})
file(LOCK ${v(t)} RELEASE RESULT_VARIABLE rig_ignored)
if(CTEST_RESOURCE_SPEC_FILE)
  get_filename_component(CTEST_RESOURCE_SPEC_FILE "\${CTEST_RESOURCE_SPEC_FILE}" ABSOLUTE BASE_DIR ${v(n)})
  file(TOUCH ${v(e)})
endif()
`}function C(n){return d(n,"")}function U(n){return d(n,`function(add_test)
endfunction()
function(set_tests_properties)
  if("GENERATED_RESOURCE_SPEC_FILE" IN_LIST ARGV)
    file(TOUCH ${v(n.ownSpecMark)})
  endif()
endfunction()
`)}function S(n,{launcher:t,bookings:e,leftOut:s,replacesGroups:i,isolatesOthers:o}){const r=[`set(rig_isolates_others ${o?"ON":"OFF"})
`,`set(rig_launcher ${E(t.map(E).join(" "))})
`,...s.map(_=>`set(rig_out_${x(_)} 1)
`),...e.map(({name:_,launcherArgs:H,program:N})=>{const L=`set(rig_in_${x(_)} "${H.join(";")}")
`;return N===void 0?L:`${L}set(rig_program_${x(_)} ${E(N)})
`})];const a=i?"_set_tests_properties":"set_tests_properties";const c=e.flatMap(({name:_,properties:H})=>{const N=Object.entries(H).map(([L,b])=>`${L} "${b}"`);return N.length>0?`${a}(${E(_)} PROPERTI\
ES ${N.join(" ")})
`:[]});const l=r.join("")+X+h+(i?$:"");return d(n,l)+c.join("")};const D="CTestTestfile.cmake";const j="it gives no reason. It does that when the resource spec is missing or not valid";const nt="hooks\
.cmake";class Z{ctest;build;folder;limitsLoad;supervisor;paths;constructor(t,e,s,i,o){this.ctest=t;this.build=e;this.folder=s;this.limitsLoad=i;this.supervisor=o;this.paths={build:e,lockFile:m().join(
m().dirname(s),"lock"),ownSpecMark:m().join(s,"has-own-spec")}}static create(t,e,s){const i=r=>m().join(e,r);const o=p.aq.read(i("CTestConfiguration.ini"))??p.aq.read(i("DartConfiguration.tcl"));return(0,
p.z3)(()=>{(0,A.hV)(i("Testing/Temporary"),{});const r=(0,A.QD)(i("Testing/cmake-rig"),"run-");if(o!==void 0){(0,A.hV)(r,{"DartConfiguration.tcl":`${o}
BuildDirectory: ${(0,p.sq)(r)}
`})}return new Z(t,e,r,/^TestLoad:.*[1-9]/m.test(o??""),s)})}isCancelled(){return this.supervisor.cancelledBy!==void 0}write(t){return(0,p.z3)(()=>{(0,A.hV)(this.folder,t);return void 0})}async runHook(t,e){
if(!P.some(l=>p.aq.isFile(m().join(this.build,l))))return void 0;const s=(0,p.sq)(m().join(this.folder,"CTestCustom.cmake"));const i=this.write({[nt]:G(s,(0,p.sq)(this.paths.lockFile))});if(i)return i;
const o=m().join(m().dirname(p.aq.realPath(this.ctest)),"cmake");const r=[`-DHOOK=${t}`,"-P",m().join(this.folder,nt)];const a={cwd:this.build,onStdout:B(e),onStderr:B(e)};const{status:c}=await this.supervisor.
run(o,r,a);return c===0?void 0:new O.HR(`its CTestCustom file, or a command of CTEST_CUSTOM_${t}, failed`)}list(t){return this.listWith(C(this.paths),t)}async hasOwnSpec(t,e){const s=this.paths.ownSpecMark;
if(!t.some(({resourceGroups:i})=>i.length>0))return false;if(!p.aq.exists(s))await this.listWith(U(this.paths),e);return p.aq.exists(s)}async run(t,e,s,i){const o={cwd:this.folder,onStdout:B(s),onStderr:B(
i)};return this.write({[D]:S(this.paths,t)})??this.supervisor.run(this.ctest,e,o)}close(t){const e=m().join(m().dirname(this.folder),t);(0,p.CD)(()=>{(0,A.v$)(e);(0,A.W)(this.folder,e)});(0,A.v$)(this.
folder)}async listWith(t,e){const s=this.write({[D]:t});if(s)return s;const[i,o]=[[],[]];const r=await this.supervisor.run(this.ctest,["--show-only=json-v1",...e],{cwd:this.folder,onStdout:c=>i.push(c),
onStderr:c=>o.push(c)});if(r.status===0)return g(Buffer.concat(i).toString());const a=(Buffer.concat(o).toString()||r.stderr||j).trim().replace(/\s+/g," ");return new O.HR(`ctest cannot list the tests\
: ${a.replace(/\.$/,"")}`)}}var lt=u(4493);var W=u(2869);var z=u(5324);;function q({gpus:n,vendor:t}){const e=n.filter(({isSolitary:s})=>!s);return{...t?.masks??{mask:"",innerMasks:[]},ids:[...e,...n.
filter(({isSolitary:s})=>s)].map(({id:s})=>s),together:e.length||Math.min(1,n.length),canShare:!n.some(({isExclusive:s})=>s)}}function ae(n){const{ids:t,together:e,mask:s,innerMasks:i}=q(n);if(t.length===
0||n.leftOut.length===0&&e===t.length)return{};const o=t.slice(0,e);const r=i.map(a=>[a,[...o.keys()].join()]);return Object.fromEntries([[s,o.join()],...r])}var dt=u(8850);var Mt=u(6906);var xt=u(7598);
var Dt=u(3059);;const Et=process.platform!=="win32";const bt=["SIGINT","SIGTERM","SIGHUP"];const Ft=2e3;function $t(n,t){(0,p.CD)(()=>process.kill(n,t))}class ce{variables;cancelledBy;mark=`CMAKE_RIG_\
RUN_${(0,xt.randomBytes)(6).toString("hex").toUpperCase()}`;stopCurrent;constructor(t){this.variables=t;for(const e of bt)process.on(e,this.cancel)}async run(t,e,{cwd:s,onStdout:i,onStderr:o}){if(this.
cancelledBy)return(0,Dt.M)("the run was cancelled");const r={...this.variables,[this.mark]:"1"};const{child:a,finished:c}=(0,Dt.n)(t,e,{cwd:s,env:r,stdio:["ignore","pipe","pipe"],detached:Et});if(a?.pid===
void 0)return c;a.stdout?.on("data",i);a.stderr?.on("data",o);const l=Et?-a.pid:a.pid;let _;this.stopCurrent=()=>{$t(l,"SIGTERM");_??=setTimeout(()=>{$t(l,"SIGKILL");a.stdout?.destroy();a.stderr?.destroy()},
Ft)};const H=await c;this.stopCurrent=void 0;if(_&&Et)await ue(l);clearTimeout(_);if(Et)$t(l,"SIGKILL");return H}close(){for(const t of bt)process.off(t,this.cancel);for(const t of p.aq.list("/proc").
filter(e=>/^\d+$/.test(e))){if(p.aq.read(`/proc/${t}/environ`)?.includes(`${this.mark}=`)){$t(Number(t),"SIGKILL")}}}cancel=t=>{this.cancelledBy=t;this.stopCurrent?.()}}async function ue(n){const t=Date.
now()+Ft;while(Date.now()<t&&(0,p.CD)(()=>process.kill(n,0))){await new Promise(e=>setTimeout(e,20))}}var Gt=u(9700);var jt=u(5465);var le=u(8161);var fe=u.n(le);var st=u(968);;const Rt="-1";var Ht=u(
8376);var de=u(6092);;const Bt="gpus.log";function he({ids:n,mask:t,innerMasks:e},s){const i=n.map((o,r)=>`    ${r}) rig_mask=$rig_mask,${(0,Ht.ZL)(o)} ;;`);return`rig_test=$1 rig_use=$2 rig_program=$\
3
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
  rig_mask=\${rig_mask:-,${Rt}} rig_inner=\${rig_inner:-,${Rt}}
  export ${t}="\${rig_mask#,}"${e.map(o=>` ${o}="\${rig_inner#,}"`).join("")}
fi
echo "$rig_test \${rig_positions#,}" >> ${(0,Ht.ZL)(s)}
case $rig_program in */*) ;; *) [ ! -f "$rig_program" ] || rig_program=./$rig_program ;; esac
[ -z "$BASH_VERSION" ] || shopt -s execfail
trap 'kill -KILL $$' EXIT
exec "$rig_program" "$@"
`}function pe({ids:n,mask:t,innerMasks:e},s){return`const fs = require('node:fs')
const [ids, mask, innerMasks, log] = ${JSON.stringify([n,t,e,s])}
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
  env[mask] = positions.map((position) => ids[position]).join() || '${Rt}'
  for (const name of innerMasks) env[name] = [...positions.keys()].join() || '${Rt}'
}
fs.appendFileSync(log, test + ' ' + positions.join() + '\\n')
const file = fs.existsSync(program) ? require('node:path').resolve(program) : program
const { status, error } = require('node:child_process').spawnSync(file, args, { stdio: 'inherit' })
if (error) console.error(error.message)
if (status === null && process.platform !== 'win32') process.kill(process.pid, 'SIGKILL')
process.exit(status ?? 0xc0000005)
`}function me(n,t){if(n.platform!=="linux")return void 0;const e=o=>!de.nN.test(o);const s=Object.keys(n.variables).some(e)||t.some(({environment:o})=>o.some(r=>e(r.replace(/=[^]*/,""))));const i=(0,Mt.
K7)(n,s?"bash":"sh");return i===void 0?void 0:[i,...s?["-p"]:[]]}function ge(n,t,e,s){const i=me(t,s);const[o,r]=i?["launch.sh",he]:["launch.cjs",pe];return{files:{[o]:r(e,m().join(n,Bt))},command:[...i??
[process.execPath],m().join(n,o)]}}function Ee(n){const t=new Map;for(const[,e,s=""]of n.matchAll(/^(\d+) ([\d,]+)$/gm)){const i=t.get(Number(e))??[];i.push(s.split(",").map(Number));t.set(Number(e),i)}
return t}var kt=u(7975);;class $e{limit;lines=[];length=0;constructor(t){this.limit=t}add(t){this.lines.push(t);this.length+=t.length+1;if(this.length>2*this.limit){this.lines=[this.last(this.limit)];
this.length=this.limit}}last(t){return Buffer.from(this.lines.join("\n").slice(-t)).toString()}};const ht={ofFailure:1e5,ofAllFailures:2e7,afterThat:3e3,ofOthers:1e3};const Re=/^(\d+): /;const Oe=/^ +Start +(\d+): ([^]*)$/;
const Te=/^[\d /]*Test +#(\d+): ([^]*)$/;const It=/ +(\d+\.\d+) sec$/;const Se=/^ ?\.*([^*]*?)(?: {3}(Passed)|\*\*\*)([^]*)$/;const Kt="Not Run";const _e=/\*\*\*Not Run +[\d.]+ sec$/;const Ce=/^(?:Unable to find|Failed to change|Process not started|Insufficient resources|Test not available)/;
const Ot=()=>performance.now()/1e3;function Ae(n){const[,t="",e,s=n]=Se.exec(n)??[];if(e)return{outcome:"passed",reason:""};if(s.startsWith("Skipped"))return{outcome:"skipped",reason:"It skipped itsel\
f"};if(s.includes("(Disabled)"))return{outcome:"skipped",reason:"Disabled"};const i=`${s} ${t}`.replace(/^Failed +(?=\S)/,"").replace(/\s+/g," ").trim();return{outcome:"failed",reason:i==="Failed"?"it\
s exit status means failure":i}}class ve{verbosity;print;finished=[];running=new Map;obstacles=[];latest;starting;unfinishedResult="";room=ht.ofAllFailures;constructor(t,e){this.verbosity=t;this.print=
e}onLine=t=>{if(this.verbosity==="verbose")this.print(`${t}
`);const e=this.unfinishedResult?null:Re.exec(t);if(e)this.readOutput(Number(e[1]),t.slice(e[0].length));else this.readOwnLine(this.unfinishedResult+(0,kt.stripVTControlCharacters)(t))};onError=t=>{if(Ce.
test(t))this.obstacles.push(t.replace(/:$/,""));if(!/^(?:Errors while running|Output from these|Use "--rerun|No tests were found)/.test(t)){this.print(`${t}
`)}};executions(){const t=({reason:o})=>o===Kt;const e=this.finished.filter(t).length===this.obstacles.length?this.obstacles.toReversed():[];const s=[...this.running].map(([o,r])=>this.executionOf(o,r,
{outcome:"lost",reason:"it was still running"},Ot()-r.start));const i=this.finished.map(o=>t(o)?{...o,reason:e.pop()??Kt}:o);return[...i,...s]}readOutput(t,e){const s=this.running.get(t);if(s?.hasRun)
s.output.add(e);else if(s&&e.startsWith("Test command:"))this.starting=t;else if(s&&e.startsWith("Test timeout computed to be:")){s.hasRun=true;this.starting=void 0}}readOwnLine(t){const[e,s]=[Oe.exec(
t),Te.exec(t)];if(this.starting!==void 0&&(e??s)){if(Number(s?.[1])!==this.starting||!_e.test(t))return;this.starting=void 0}if(e){this.latest={name:e[2]??"",start:Ot(),output:new $e(ht.ofFailure),hasRun:false};
this.running.set(Number(e[1]),this.latest);this.show(t)}else if(s){this.unfinishedResult=It.test(t)?"":`${t}
`;if(!this.unfinishedResult)this.readResult(Number(s[1]),s[2]??"",t)}else if(t.startsWith("Failed test dependencies:")&&this.latest){this.latest.obstacle=`the setup of its fixture failed (${t.replace(
/.*?: /,"")})`}}readResult(t,e,s){const i=this.running.get(t);if(!i)return;this.running.delete(t);const o=e.startsWith(i.name)?e.slice(i.name.length):e;const{outcome:r,reason:a}=Ae(o.replace(It,""));const c=Number(
It.exec(e)?.[1]);const l=this.executionOf(t,i,{outcome:r,reason:i.obstacle??a},c);this.finished.push(l);this.show(r==="failed"&&l.output?`${s}
${l.output}`:s)}executionOf(t,e,s,i){const o=s.outcome==="failed"||s.outcome==="lost";const r=o?this.room>0?ht.ofFailure:ht.afterThat:ht.ofOthers;const a=(0,kt.stripVTControlCharacters)(e.output.last(
r));if(o)this.room-=a.length;const{name:c,start:l,hasRun:_}=e;return{number:t,name:c,...s,seconds:i,output:a,hasRun:_,start:l,end:Ot()}}show(t){if(this.verbosity==="normal")this.print(`${t}
`)}}var it=u(415);;const Me=1e5;function Ie(n){const t=[...(0,st.$z)(n,({number:e})=>e)].sort(([e],[s])=>e-s);return t.flatMap(([,e])=>e.slice(-1).map(({name:s,outcome:i,reason:o,seconds:r,output:a})=>{
const c=e.slice(0,-1).filter(l=>l.outcome==="failed");return{name:s,outcome:i,reason:o,seconds:r,output:a,failedAttempts:c}}))}function Pe(n,t){const e=(0,it.nG)(t);return[...n].flatMap(({name:s,tests:i})=>i.
slice(e.get(s)?.length??0).map(()=>(0,it.Mr)(s,"lost","it never started")))}function Ue({status:n,stderr:t},e){if(n===void 0)return new O.HR(t);const s=n===0||e.some(({outcome:i})=>i==="failed");return s?
void 0:new O.HR(`it ended with status ${n}`)}class Ne{setup;began=Ot();executions=[];constructor(t){this.setup=t}async run({planned:t,allowed:e},s=Me){const{stage:i,all:o,schedule:r,verbosity:a,print:c}=this.
setup;if(t.size===0)return{results:[],started:new Set,failure:void 0};const l={...r,bookings:o.flatMap((J,ot)=>e.has(J)?this.book(J,ot):[]),leftOut:o.filter(J=>!e.has(J)).map(({name:J})=>J)};const _=String(
Math.min(r.jobs,s));const H=[...this.setup.args,...r.args,"--verbose","--no-tests=ignore","-j",_];const N=new ve(a,c);const L=i.write(r.files)??await i.run(l,H,N.onLine,N.onError);const b=N.executions();
for(const J of b)this.executions.push(J);const Y=Ie(b);return{results:[...Y,...Pe(t,Y)],started:new Set(b.filter(({hasRun:J})=>J).map(({name:J})=>J)),failure:L instanceof O.HR?L:Ue(L,Y)}}seconds(){return this.
executions.reduce((t,{end:e})=>Math.max(t,e-this.began),0)}gpuUses(){const{stage:t,all:e,gpus:s}=this.setup;const i=Ee(p.aq.read(m().join(t.folder,Bt))??"");const o=new Map(e.map(({name:a,need:c},l)=>[
a,{need:c,starts:i.get(l)}]));const r=[...Array(s).keys()];return this.executions.filter(({hasRun:a})=>a).sort((a,c)=>a.start-c.start).flatMap(({name:a,start:c,end:l,outcome:_})=>{const{need:H="all",starts:N}=o.
get(a)??{};const L=H==="all"?1:Math.min(1,H);const b={test:a,share:L,start:c-this.began,seconds:l-c,hasFailed:_==="failed"};return(H==="all"?r:N?.shift()??[]).map(Y=>({...b,gpu:Y}))})}book(t,e){const{
schedule:s,portOf:i}=this.setup;const o={...s.book(t,e),name:t.name};const r=t.tests.some(({environment:a})=>a.some(c=>c.startsWith("MASTER_PORT=")));if(!i||r||s.jobs===1)return o;return{...o,properties:{
...o.properties,ENVIRONMENT:`MASTER_PORT=${i(e)}`}}}};const Pt=100;const Tt=({outcome:n})=>n==="failed";function Le(n,t,e){if(!t||t.outcome==="lost"||!(Tt(n)||Tt(t))){return n}const s=[...n.failedAttempts,
...Tt(n)&&e?[n]:[]];if(t.outcome==="skipped"&&s.length>0)return n;return{...t,failedAttempts:[...s,...t.failedAttempts]}}function we(n,t){const e=(0,it.nG)(t.results);const s=[...(0,it.nG)(n.results)].
flatMap(([i,o])=>{const r=e.get(i)??[];const a=o.length===1||r.every(({outcome:c})=>c==="passed");return a?o.map((c,l)=>Le(c,r[l],n.started.has(i))):o});return{results:s,started:t.started,failure:t.failure}}
async function ye(n,t,e,s,i){let o=await n.run(t);for(let r=1;r<=s&&!o.failure;r++){const a=new Set(o.results.filter(Tt).map(({name:N})=>N));const c=[...t.allowed].filter(({name:N})=>a.has(N));const l=(0,
z.hS)(c.length,"failed test");if(c.length>Pt){i(`${l} are too many for retries. The most is ${Pt}.`)}if(c.length===0||c.length>Pt)break;i(`Retry ${r} of ${s}, for ${l}:`);const _=e.withFixturesAround(
e.withOneUser(c,t.planned));const H=new Set([..._].filter(N=>t.allowed.has(N)));o=we(o,await n.run({planned:H,allowed:H},1))}return o};const xe=/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=(?:-1)?$/;function Ut({
resourceGroups:n}){return n.flatMap(t=>t.filter(({type:e})=>e.includes("gpu")))}function Vt({name:n,label:t},e){return(!n||n.test(e.name))&&(!t||e.labels.some(s=>t.test(s)))}function De(n,t){const e=n.
rowGpus===void 0?void 0:R.z.parse(n.rowGpus);if(e!==void 0&&!(e instanceof O.HR))return e;const{length:s}=Ut(n);if(s>0)return s;if(n.environment.some(i=>xe.test(i)))return 0;return t.find(i=>Vt(i,n))?.
gpus}function be({environment:n},t){const e=n.findLast(s=>/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=.*,/.test(s));return e?Wt(t,e.split(",").length):t}function Wt(n,t){return n==="all"||t==="all"?"all":Math.
max(n,t)}function Fe(n,t,e){const s=[...(0,st.$z)(n,({name:i})=>i)].map(([i,o])=>{const r=o.map(c=>De(c,t));const a=o.map((c,l)=>r[l]??be(c,e)).reduce(Wt);return{name:i,tests:o,need:a,isDeclared:e!=="\
all"||r.includes(a)}});return s.sort((i,o)=>(0,st.n6)(i.name,o.name))}function Nt({tests:n}){return n.some(({isDisabled:t})=>!t)}function zt({need:n,isDeclared:t},e){return n==="all"?e>0||!t:n<=e};const St=1e3;
const Xt="resources.json";const Ge=1e9;const Jt={launcher:[],args:[],files:{},replacesGroups:false,isolatesOthers:false};const _t=n=>({launcherArgs:[],program:void 0,properties:n});function Yt(n,t){return{
...Jt,jobs:n,book:e=>_t(n>1?{COST:t(e)}:{})}}function je({cores:n,narrowing:t},e,s){const i=({need:c,tests:l})=>c!==0&&l.some(_=>Ut(_).length===0);const o=t.ids.length;const r=e.parallel??e.parallelLevel;
const a=o>0||r===void 0;return{...Jt,isolatesOthers:a,jobs:r??Math.max(n,8*o),book:c=>_t({COST:s(c),...a&&i(c)?{RUN_SERIAL:"ON"}:{}})}}function He({ids:n,together:t},e){const s={gpus:n.map((i,o)=>({id:String(
o),slots:St+Number(o<t)})),cpus:[{id:"0",slots:e}]};return JSON.stringify({version:{major:1,minor:0},local:[s]})}function Qt(n){return Math.ceil(n*St-1e-6)}function Be({need:n,tests:t}){if(n==="all")return"\
keep";const[e]=t.map(Ut).find(({length:s})=>s>1&&s===n)??[];return e?`${e.type}:${e.type.toUpperCase()}:${e.slots}`:"mask"}function ke({all:n,seconds:t,limitsLoad:e},s,i,o){const r=s.narrowing.ids.length;
const a=Math.min(s.cores,i.parallelLevel??Infinity);const c=n.flatMap(({tests:M})=>M);const l=ge(o,s.machine,s.narrowing,c);const _=M=>M==="all"?r:s.narrowing.canShare?M:Math.ceil(M);const H=i.parallel===
void 0&&!e&&!c.some(({hasAffinity:M})=>M);const N=c.reduce((M,Q)=>Q.hasAffinity?Math.max(M,Q.processors):M,1);function L(M){const Q=_(M.need);const[tt,rt]=[Math.ceil(Q),Qt(Math.min(1,Q))];const gt=Number(
tt>1&&M.need!=="all");const ct=Math.max(...M.tests.map(ut=>ut.processors));const wt=M.tests.some(({hasAffinity:ut})=>ut);return{RESOURCE_GROUPS:Q===0?`cpus:${Math.min(a,ct)}`:`${tt},gpus:${rt+gt}`,COST:Q===
r&&r>1?Ge:t(M)*(Q||1),...wt?{}:{PROCESSORS:H&&Q>0?tt*rt:1}}}const b=(0,st.Am)(n.map(({need:M})=>_(M)));const Y=M=>M<1?r*Math.floor(St/Qt(M)):Math.floor(r/M);const J=H?r*St:Math.max(1,...b.filter(Boolean).
map(Y));const ot=J+(b.includes(0)?a:0);return{jobs:Math.min(i.parallel??Infinity,ot*N),args:["--resource-spec-file",m().join(o,Xt)],files:{...l.files,[Xt]:He(s.narrowing,a)},launcher:l.command,replacesGroups:true,
isolatesOthers:true,book(M,Q){if(!Nt(M))return _t({});const[tt,...rt]=(0,st.Am)(M.tests.map(ct=>ct.program));const gt=M.tests.some(({depends:ct})=>ct.length>0);if(tt===void 0&&rt.length===0&&!gt){return _t(
{RUN_SERIAL:"ON"})}return{launcherArgs:[String(Q),Be(M)],program:rt.length===0?tt:void 0,properties:L(M)}}}}function Ke(n,t,e,s){const{all:i,hasOwnSpec:o,seconds:r}=n;if(o)return je(t,e,r);if(t.narrowing.
ids.length===0){return Yt(e.parallel??e.parallelLevel??1,r)}if(i.every(({need:a})=>a==="all"))return Yt(1,r);return ke(n,t,e,s)};const Ve=.01;const We=.1;function ze(n){return Float64Array.from(n).sort()[n.
length>>1]??1}function Zt(n,{seconds:t}){const e=n.some(({name:o})=>t.has(o));const s=({name:o,tests:r})=>e?t.get(o):r[0]?.timeout;const i=ze(n.map(s).filter(o=>o!==void 0));return o=>Math.max(Ve,(o.tests.
length>1&&!e?void 0:s(o))??i)}function Xe(n,t){const e=Zt(n,t);const s=n.reduce((i,{need:o})=>o==="all"?i:Math.max(i,o),Math.max(1,t.gpus));return i=>e(i)*i.tests.length*(i.need==="all"?s:i.need||We)}
function Je(n,t,e){const s=n.map(o=>({members:o,weight:o.reduce((r,a)=>r+e(a),0)})).sort((o,r)=>r.weight-o.weight);const i=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:o,weight:r}of s){
const a=i.reduce((c,l)=>l.weight<c.weight?l:c);for(const c of o)a.tests.push(c);a.weight+=r}return i.map(({tests:o})=>o)}function Ye(n,t){const e=new Map;t.forEach((i,o)=>{for(const r of i)e.set(r,o)});
const s=n.map(i=>`${i.name}\0${i.tests.length}\0${e.get(i)??"shared"}\0`);return(0,xt.createHash)("sha256").update(s.join("")).digest("hex").slice(0,16)}var Qe=u(5828);var Ze=u(1935);var qt=u(8532);var qe=u(
6495);;function tn({settings:n,config:t},e,s,i){const o=qe.c.some(({language:L})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${L}_COMPILER`)??""));const r=[...(0,qt.tD)(e,t)];const a=s.get(qt.Y6)?.split(";")??
[];const c=r.filter(([L,b])=>!a.includes(L)&&s.get(L)!==b);if(e.vendor&&s.size>0&&c.length>0){const L=`The build was configured without ${(0,z.KE)(c.map(b=>b.join("=")))} from cmake-variables, so it m\
ay have no GPU code.`;return[(0,W.$e)("doubtful-environment",L,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const l=r.length>0&&c.length===0;const _=i.some(({need:L,isDeclared:b})=>b&&
L!==0);if(n["min-gpus"]===0||o||l||_)return[];const H=`min-gpus is ${n["min-gpus"]}, but the build has no GPU language, and no test says that it needs a GPU.`;const N="If the project's GPU build is of\
f, name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set gpus-per-test.";return[(0,W.$e)("doubtful-environment",H,{hint:N})]}var en=u(4768);var nn=u(7033);var sn=u(4263);
;function on(n){const t=(0,st.RZ)(()=>{const e=new sn.c(n);const s=(0,nn.$P)(n.tree).tables.flatMap(i=>e.get(i)??[]);return(0,st.$z)(s.flatMap(i=>i.tests.map(o=>({table:i,test:o}))),({test:i})=>i.name)});
return({name:e,declaration:s})=>{const i=s().map(({file:a,line:c})=>({file:(0,en.tc)(n,a),line:c})).filter(({file:a})=>!(0,p.dr)(a));const o=t().get(e)??[];const r=o.find(({table:a})=>i.length===0||i.
some(({file:c})=>c===a.outputFile));return r?r.table.placeOf(r.test):i[0]}}function rn(n,t,e){const s=on(n);const i=new Map(t.map(({name:o,tests:r})=>[o,r.values()]));return e.map(o=>{const r=i.get(o.
name)?.next().value;return r&&(o.outcome==="failed"||(0,it.s8)(o))?{...o,place:s(r)}:o})};function te({need:n}){return`needs ${n==="all"||n<1?"a GPU":(0,z.hS)(n,"GPU")}`}function an(n,t,e){const s=[...t.
withAllTheyNeed(n)];const i=new Set(s.filter(c=>Nt(c)&&!zt(c,e)));const o=t.withTheirUsers([...i]);const r=c=>!o.has(c);const a=n.filter(r);return{planned:new Set([...t.withFixtures(a)].filter(r)),allowed:new Set(
[...t.withAllTheyNeed(a)].filter(r)),skipped:s.filter(c=>o.has(c)).flatMap(c=>{const l=i.has(c)?te(c):"needs a fixture whose setup needs more GPUs";return c.tests.map(()=>(0,it.Mr)(c.name,"skipped",l))})}}
function cn(n,t){const e=n.filter(s=>Nt(s)&&s.need!==0&&(s.isDeclared||t>0));return e.some(s=>zt(s,t))?[]:e.map(s=>`${s.name} (${te(s)})`)};const Ct=(n,t)=>n.tests.length===1&&n.tests[0]?t(n.tests[0]):
n.tests.flatMap(t);const pt=n=>Ct(n,({requires:t,isDisabled:e})=>e?[]:t);const ee=n=>Ct(n,({setsUp:t})=>t);const ne=n=>Ct(n,({cleansUp:t})=>t);const mt=n=>[...ee(n),...ne(n)];function ft(n,t){const e=new Set(
n);for(const s of e)for(const i of t(s))e.add(i);return e}function Lt(n,t){const e=(0,st.$z)(n.flatMap(s=>t(s).map(i=>({fixture:i,test:s}))),({fixture:s})=>s);return s=>e.get(s)?.map(({test:i})=>i)??[]}
class un{all;byName;providersOf;shared;constructor(t){this.all=t;this.byName=new Map(t.map(s=>[s.name,s]));this.providersOf=Lt(t,mt);const e=this.withFixtures(t.filter(s=>mt(s).length===0));this.shared=
new Set([...e].filter(s=>mt(s).length>0))}withFixtures(t){return ft(t,e=>pt(e).flatMap(this.providersOf))}withFixturesAround(t){return ft(t,e=>this.fixtureTestsOf(e))}withAllTheyNeed(t){return ft(t,e=>[
...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=Lt(t.length>0?this.all:[],pt);return ft(t,s=>ee(s).flatMap(e))}withOneUser(t,e){const s=Lt([...t,...e],pt);return[...ft(
t,i=>mt(i).flatMap(o=>s(o)[0]??[]))]}sets(){const t=this.all.filter(o=>!this.shared.has(o));const e=t.flatMap(o=>[...this.dependenciesOf(o),...this.fixtureTestsOf(o)].filter(r=>!this.shared.has(r)).flatMap(
r=>[[o,r],[r,o]]));const s=(0,st.$z)(e,([o])=>o);const i=new Set;return t.flatMap(o=>{if(i.has(o))return[];const r=[...ft([o],a=>s.get(a)?.map(([,c])=>c)??[])];for(const a of r)i.add(a);return[r]})}fixtureTestsOf(t){
return[...pt(t),...mt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=ne(t);return Ct(t,({depends:s})=>s).flatMap(s=>this.byName.get(s)??[]).filter(s=>!pt(s).some(i=>e.includes(i)))}};function ln({
config:n,configFile:t},{tests:e,isFiltered:s}){return n["test-gpus"].flatMap((i,o)=>{if(s||e.some(c=>Vt(i,c)))return[];const r=["name","label"].flatMap(c=>i[c]?`${c}: ${i[c].source}`:[]);const a=`Rule\
 ${o+1} of test-gpus (${r.join(", ")}) matches none of the ${(0,z.hS)(e.length,"test")}.`;return(0,W.$e)("unused-rule",a,{file:t})})}function fn(n,t){const e=n===0?"No GPU is visible":`This runner can\
 give a test only ${(0,z.hS)(n,"GPU")}`;const s="Run on a machine that has enough, or leave those tests out with ctest-args or their arch.";return(0,W.z3)("too-few-gpus",`${e}, so no test that needs G\
PUs can run: ${(0,z.KE)(t,5)}.`,{hint:s})}function dn({junitFile:n}){const t=`rerun-failed cannot complete ${n}: it is the report of another shard, or of other tests.`;const e="Use the shard, ctest-ar\
gs, gpus-per-test and timings of that run, or run all tests again.";return(0,W.z3)("bad-report",t,{hint:e})}function hn({results:n},t,e){const[s,i]=[(0,it.nG)(n),new Set(e)];return t.filter(o=>s.get(o.
name)?.some(({outcome:r})=>r!=="passed"&&(r!=="skipped"||i.has(o))))}function pn(n,t,e,s){const{shard:i,"gpus-per-test":o}=n.settings;const r=e.hasOwnSpec?Infinity:s;const a=Fe(e.tests,n.config["test-\
gpus"],o);const c=cn(a,r);if(c.length>0)return new O.g7([fn(r,c)]);const l=new un(a);const _=Je(l.sets(),i.count,Xe(a,t.timings));const H=Ye(a,_);let N=_[i.index-1]??[];const{earlier:L}=t;if(L){const ot=L.
split===H&&L.shard.index===i.index&&L.shard.count===i.count;if(!ot)return new O.g7([dn(t)]);if(L.errors.length===0){N=l.withOneUser(hn(L,a,N),l.withFixtures(N))}}const b=an(N,l,r);const Y=(0,z.KE)(b.skipped.
map(({name:ot,reason:M})=>`${ot} (${M})`),100);const J=Y?[(0,W.$e)("test-skipped",`This runner can give a test ${(0,z.hS)(r,"GPU")}. Skipped: ${Y}.`)]:[];return{...b,all:a,ties:l,split:H,diagnostics:[
...ln(n,e),...J]}}var At=u(9538);;const mn=65535;function gn(n,t){const e=n<t.last?t.last-Math.max(n+1,t.first)+1:0;return s=>{const i=n+1+s%Math.max(1,mn-n-e);return i>=t.first?i+e:i}}function En({planned:n},t,{
user:e}){const s=[...n].filter(({isDeclared:o})=>!o).length;const i=t>1||t===1&&(e.parallel??1)>1;if(!i||s<2)return[];return[`${(0,z.hS)(s,"test")} ran one at a time, as each may use every GPU. To run\
 them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function $n(n,t,e){if(e)return[(0,W.z3)("tests-lost","The run was cancelled.")];const s=[n?.about("ctest failed"),t?.about("Af\
ter the tests")];return s.flatMap(i=>i?(0,W.z3)("bad-build",i):[])}function Rn(n){const t=n.length>0&&n.every(({outcome:e})=>e==="skipped");return t?[(0,W.$e)("test-skipped","Every test was skipped, s\
o this run has tested nothing.")]:[]}async function On(n,t,{stage:e,machine:s,target:i,print:o}){const{settings:r,config:a}=n;const{user:c,timings:l,earlier:_}=t;const H=at=>{if(c.verbosity!=="quiet")
o(`${at}
`)};const N=await e.runHook("PRE_TEST",H)??await(0,lt.H)(e,c);if(N instanceof O.HR)return N;const L=q(i);const b=pn(n,t,N,L.together);if(b instanceof O.HR)return b;const{all:Y}=b;const J={machine:s,cores:fe().
availableParallelism(),narrowing:L};const ot={all:Y,hasOwnSpec:N.hasOwnSpec,limitsLoad:c.limitsLoad||e.limitsLoad,seconds:Zt(Y,l)};const M=N.hasOwnSpec?0:i.gpus.length;const Q=r.rendezvous?Number(s.variables.
MASTER_PORT):NaN;const tt=new Ne({stage:e,all:Y,gpus:M,print:o,schedule:Ke(ot,J,c,e.folder),args:N.args,verbosity:c.verbosity,portOf:Q>0?gn(Q,a.ports):void 0});const rt=await ye(tt,b,b.ties,r.retries,
H);const gt=e.isCancelled()?void 0:await e.runHook("POST_TEST",H);const ct=$n(rt.failure,gt,e.isCancelled());const wt=(0,it.C2)(b.skipped,_?.results??[]);const ut=(0,it.C2)(wt,rn(n,Y,rt.results));const Cn=ut.
some(({outcome:at})=>at==="failed"||at==="lost");const An=L.ids.slice(0,M).map((at,vn)=>`GPU ${/^\d+$/.test(at)?at:vn}`);const yt={gpus:An,seconds:tt.seconds(),uses:tt.gpuUses()};const re=yt.uses.length>
0?[yt]:[];const{shard:vt}=r;return{report:(0,dt.kg)([(0,Qe.L)(vt.count>1?`Shard ${vt.index} of ${vt.count}`:"Tests",ut),(0,dt.EI)({diagnostics:[...b.diagnostics,...tn(n,i,(0,At.tR)(n),Y),...ct,...Rn(ut)],
notes:[..._?[`${(0,z.hS)(rt.results.length,"test")} ran now. The other results are from the earlier report.`]:[],...re.map(Ze.YR),...En(b,M,t)],timelines:re})]),junit:{split:b.split,commit:t.commit,shard:vt,
gpus:i.gpus.length,seconds:(_?.seconds??0)+yt.seconds,errors:Cn?[]:ct.map(({message:at})=>at),results:ut}}};function se({settings:n},t){const e=()=>t.about(`build-dir ${(0,z.TL)(n["build-dir"])}`);return(0,
dt.EI)({diagnostics:t instanceof O.g7?t.findings:[(0,W.z3)("bad-build",e())]})}async function Tn(n,t,{environment:e},{onOutput:s,adjust:i=o=>o}){const o={...(0,Gt.j)(e),...ae(e.target)};const r={...(0,
Mt.g8)(n.cwd),variables:i(o)};const a=(0,Mt.K7)(r,"ctest");const c=(0,lt.D)(t.build)??(0,jt.L)(t.junitFile);if(c||!a){return c??new O.HR("ctest is not on PATH. Install CMake 3.20 or later")}const l=new ce(
{...r.variables,CTEST_OUTPUT_ON_FAILURE:void 0,CTEST_PROGRESS_OUTPUT:void 0});const _=Z.create(a,t.build,l);try{return _ instanceof O.HR?_:await On(n,t,{stage:_,machine:r,target:e.target,print:s})}finally{
l.close();if(_ instanceof Z)_.close((0,I.Az)(n.settings.shard))}}async function ie(n,t){const[e,s]=await Promise.all([(0,At.et)(n),(0,Gt.z)(n,{buildCache:(0,At.tR)(n)})]);const i=(...c)=>{const l=t.listsEnvironment?
s.report.listings:[];return{...s,report:(0,dt.kg)([...c,{...s.report,listings:l}])}};const o=e instanceof O.HR?(0,At.I$)(n):e.junitFile;if(!n.settings["rerun-failed"]&&p.aq.isFile(o))(0,A.nM)(o);if(e instanceof
O.HR)return i(se(n,e));const{diagnostics:r}=e;if(!s.ready)return s;const a=await Tn(n,e,s.ready,t);if(a instanceof O.HR)return i(se(n,a));return{...i(a.report,(0,dt.EI)({diagnostics:r}),(0,jt.U)(o,a.junit)),
junitFile:o}}async function Sn(n,t){const{archive:e}=n.settings;if(!e)return ie(n,t);const{unpackAndTest:s}=await Promise.all([u.e(260),u.e(697),u.e(828),u.e(517)]).then(u.bind(u,2517));return s(n,e,i=>ie(
n,{...t,adjust:i}))}var oe=u(692);;async function _n(n,t){const e=t.format==="json"?process.stderr:process.stdout;const{report:s,ready:i}=await Sn(n,{listsEnvironment:t.verbose,onOutput:o=>{(0,oe.M9)(
e,o)}});if(i)(0,A.v$)(i.folder);return(0,oe.Y_)(s,t)}}),5481:(function(et,V,u){u.d(V,{I:function(){return A}});function A(I){const K=I.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map(
[...K].map(([,m="",O=""])=>[m,O]))}}),5465:(function(et,V,u){u.d(V,{L:function(){return B},U:function(){return k}});var A=u(6760);var I=u.n(A);var K=u(8211);var m=u(2869);var O=u(3342);var p=u(8850);var w=u(
1650);var F=u(8655);function B(P){const G=(0,w.z3)(()=>{(0,F.hV)(I().dirname(P),{})});return G instanceof O.HR?new O.g7([(0,m.z3)("write-failed",G.about("junit-file"))]):void 0}function k(P,G){const R=(0,
w.z3)(()=>{(0,F.hV)(I().dirname(P),{[I().basename(P)]:(0,K.aW)(G)})});return R instanceof O.HR?(0,p.EI)({diagnostics:[(0,m.z3)("write-failed",R.about("junit-file"))]}):(0,p.EI)({notes:[`JUnit report: ${P}`]})}}),
9538:(function(et,V,u){u.d(V,{I$:function(){return T},tR:function(){return f},et:function(){return y}});var A=u(6760);var I=u.n(A);var K=u(5481);var m=u(8211);var O=u(2869);var p=u(3342);var w=u(5324);
var F=u(3401);;function B(g){return I().join(I().dirname(g),I().basename(g).replace(/(?<!-of-|\d)\d+/g,"#"))}async function k(g){const E=new Map;const v=await(0,m.fK)(g,X=>{if(X.outcome!=="passed"&&X.
outcome!=="failed")return;E.set(X.name,Math.max(X.seconds,E.get(X.name)??0))});if(v instanceof p.HR)return v;const x=v("split").length===0;if(E.size===0&&x)return new p.HR("it has no JUnit testcase th\
at ran");return{seconds:E,gpus:Number(v("gpus")[0])||0}}async function P(g,E,v){const x={seconds:new Map,gpus:0};const X=[];for(const h of E){const $=(0,F.I)(g,h);const d=$.filter(C=>v===void 0||B(C)!==
B(v));if($.length===0){const C=`timings: ${(0,w.TL)(h)} names no file, as is usual on a first run.`;X.push((0,O.lm)("bad-timings",C))}else if(d.length<$.length){const C=`timings: ${(0,w.TL)(h)} has re\
ports that the shards of this run overwrite, so those are left out.`;X.push((0,O.$e)("bad-timings",C,{hint:"Copy them to another folder first."}))}for(const C of d){const U=await k(C);if(U instanceof p.
HR){X.push((0,O.$e)("bad-timings",U.about(`timings: ${C} is left out`)));continue}x.gpus=Math.max(x.gpus,U.gpus);for(const[S,D]of U.seconds){x.seconds.set(S,Math.max(D,x.seconds.get(S)??0))}}}return{timings:x,
diagnostics:X}}var G=u(6419);var R=u(1650);;function f({cwd:g,settings:E}){return(0,K.I)(R.aq.read(I().resolve(g,E["build-dir"],"CMakeCache.txt"))??"")}function T({cwd:g,settings:E},v){const x=I().join(
E["build-dir"],"junit",`${(0,m.Az)(E.shard)}.xml`);return I().resolve(g,E["junit-file"]??v?.junitFile??x)}async function y(g){const{root:E,cwd:v,settings:x}=g;const{shard:X}=x;const h=I().resolve(v,x["\
build-dir"]);const $=(0,G.l)(x["ctest-args"],process.env,Z=>I().resolve(h,Z));if($ instanceof p.HR){return new p.g7([(0,O.z3)("bad-usage",$.about("ctest-args"))])}const d=T(g,$);if(R.aq.isFolder(d)){return new p.
g7([(0,O.z3)("bad-usage",`junit-file: ${d} is a folder. Name a file in it.`)])}const{timings:C,diagnostics:U}=await P(v,x.timings,X.count>1?d:void 0);const S=R.aq.exists(I().join(E,".git"))?await(await Promise.
all([u.e(260),u.e(5)]).then(u.bind(u,4386))).commitOf(E):"";const D={build:h,junitFile:d,user:$,timings:C,commit:S,diagnostics:U,earlier:void 0};if(!x["rerun-failed"])return D;const j=R.aq.exists(d)?await(0,
m.ts)(d):void 0;if(j instanceof p.HR){return new p.g7([(0,O.z3)("bad-report",j.about(`rerun-failed cannot complete ${d}`))])}if(j?.commit===S)return{...D,earlier:j};const nt=j?`${d} is the report of a\
nother commit`:`there is no report at ${d}`;return{...D,diagnostics:[...U,(0,O.lm)("bad-report",`rerun-failed: ${nt}, so every test runs.`)]}}}),8211:(function(et,V,u){u.d(V,{aW:function(){return g},fK:function(){
return x},ts:function(){return X},Az:function(){return T}});var A=u(3342);var I=u(578);var K=u(2560);var m=u.n(K);var O=u(1650);;const p=2e5;class w extends Error{}async function F(h,$,d){const C=[];const U=m().
parser(true);U.onopentag=({name:S,attributes:D})=>{if(C.length===0&&!$.includes(S))return;const j={name:S,attributes:D,children:[],text:""};C.at(-1)?.children.push(j);C.push(j)};U.onclosetag=()=>{const S=C.
pop();if(S&&C.length===0)d(S)};U.ontext=U.oncdata=S=>{const D=C.at(-1);if(D)D.text=(D.text+S).slice(-p)};U.onerror=({message:S})=>{throw new w(`it is not XML in UTF-8, or is cut short (${S.split("\n",
1).join("")}, line ${U.line+1})`)};try{for await(const S of(0,O.w7)(h))U.write(S);U.close();return void 0}catch(S){if(S instanceof w||(0,O.Or)(S))return new A.HR(S.message);throw S}}function B(h,$){return h?.
children.find(d=>d.name===$)}function k(h){return h.replace(/[&<>"]/g,$=>`&#${$.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function P(h){return Object.entries(h).
map(([$,d])=>d===void 0?"":` ${$}="${k(String(d))}"`).join("")};const G="cmake-rig.";const R={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const f=["flakyFailure","rerunFailure"];function T({
index:h,count:$}){return`shard-${h}-of-${$}`}function y({name:h,outcome:$,reason:d,seconds:C,output:U,place:S,failedAttempts:D}){const j=q=>`<system-out>${k(q)}</system-out>`;const nt=$==="passed"?"fl\
akyFailure":"rerunFailure";const Z=q=>`<${nt}${P({message:q.reason,time:q.seconds})}>${j(q.output)}</${nt}>`;const lt=R[$];const W=[...lt?[`<${lt}${P({message:d})}/>`]:[],...D.map(Z),j(U)];const z=P({
name:h,classname:h,time:Number(C.toFixed(3)),file:S?.file,line:S?.line});return`  <testcase${z}>
${W.map(q=>`    ${q}
`).join("")}  </testcase>
`}function g({split:h,commit:$,shard:d,gpus:C,seconds:U,errors:S,results:D}){const j=W=>D.filter(z=>z.outcome===W).length;const nt=P({name:T(d),tests:D.length,failures:j("failed"),errors:j("lost"),skipped:j(
"skipped"),time:D.reduce((W,z)=>W+z.seconds,0).toFixed(3)});const Z={split:h,commit:$,shard:d.index,shards:d.count,tests:D.length,gpus:C,seconds:U.toFixed(3)};const lt=[...Object.entries(Z),...S.map(W=>[
"error",W])].map(([W,z])=>`    <property${P({name:G+W,value:z})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${nt}>
  <properties>
${lt.join("")}  </properties>
${D.map(y).join("")}</testsuite>
`}function E(h,$){const d=Number(h.attributes.time);return{reason:$?.attributes.message??"",seconds:Number.isFinite(d)?d:0,output:B(h,"system-out")?.text??""}}function v(h){const{name:$="",status:d,file:C,
line:U}=h.attributes;const S=["failed","lost","skipped"].find(j=>B(h,R[j]));const D=h.children.filter(j=>f.includes(j.name));return{...E(h,S&&B(h,R[S])),name:$,outcome:S??(d==="disabled"||d==="notrun"?
"skipped":"passed"),failedAttempts:D.map(j=>E(j,j)),place:C===void 0?void 0:{file:C,line:Number(U)||void 0}}}async function x(h,$){const d=[];const C=await F(h,["testcase","property"],U=>{if(U.name===
"testcase")$(v(U));else d.push(U.attributes)});return C??(U=>d.flatMap(S=>S.name===G+U?S.value??"":[]))}async function X(h){const $=[];const d=await x(h,j=>$.push(j));if(d instanceof A.HR)return d;const C=j=>Number(
d(j)[0])||0;const[U,...S]=d("split");const D={index:C("shard"),count:C("shards")};if(!U||S.length>0||!(D.index>=1&&D.index<=D.count&&D.count<=I.b.shards)){return new A.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if($.length!==C("tests")){return new A.HR(`it has ${$.length} of its ${C("tests")} results, so it was changed after the run`)}return{split:U,shard:D,commit:d(
"commit")[0]??"",gpus:C("gpus"),seconds:C("seconds"),errors:d("error"),results:$}}}),3401:(function(et,V,u){u.d(V,{I:function(){return O}});var A=u(6760);var I=u.n(A);var K=u(3382);var m=u(1650);function O(p,w){
const F=I().resolve(p,w);if(m.aq.isFile(F))return[F];const B={absolute:true,dot:true,expandDirectories:false};const k=m.aq.isFolder(F)?(0,K.AZ)("**/*.xml",{...B,cwd:F}):(0,K.AZ)((0,m.sq)(w),{...B,cwd:p});
return k.map(P=>I().normalize(P)).sort()}}),415:(function(et,V,u){u.d(V,{C2:function(){return O},Mr:function(){return I},nG:function(){return m},pJ:function(){return p},s8:function(){return K}});var A=u(
968);function I(w,F,B){return{name:w,outcome:F,reason:B,seconds:0,output:"",failedAttempts:[]}}function K({outcome:w,failedAttempts:F}){return w==="passed"&&F.length>0}function m(w){return(0,A.$z)(w,({
name:F})=>F)}function O(w,F){return[...new Map([...m(w),...m(F)]).values()].flat()}function p(w){return w.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),4493:(function(et,V,u){
u.d(V,{D:function(){return w},H:function(){return k}});var A=u(6760);var I=u.n(A);var K=u(5481);var m=u(3342);var O=u(5324);var p=u(1650);function w(P){if(!p.aq.isFolder(P)){return new m.HR("the folde\
r does not exist. Configure and build first, or name another folder in build-dir")}if(p.aq.isFile(I().join(P,"CTestTestfile.cmake")))return void 0;return new m.HR("it has no tests. Configure a project\
 whose top CMakeLists.txt calls enable_testing()")}function F(P){const G=(0,K.I)(p.aq.read(I().join(P,"CMakeCache.txt"))??"");const R=/Multi-Config|Visual Studio|Xcode/.test(G.get("CMAKE_GENERATOR")??
"");return R?G.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[]}async function B(P,G){const R=G.hasConfiguration?[]:F(P.build);const f=new Map;for(const E of R){const v=await P.list([...G.passed,"-\
C",E]);f.set(E,v instanceof m.HR?Infinity:v.filter(({program:x})=>!x).length)}const T=Math.min(...f.values());const[y,...g]=R.filter(E=>f.get(E)===T);if(y===void 0)return[];if(g.length===0)return["-C",
y];return new m.HR(`it is not clear which of ${(0,O.KE)([y,...g])} to test. Name one in ctest-args, as in "-C ${y}"`)}async function k(P,G){const R=await B(P,G);if(R instanceof m.HR)return R;const f=[
...G.passed,...R];const T=await P.list(f);if(T instanceof m.HR)return T;if(T.length===0){return new m.HR(`it has no tests${G.hasFilter?" that ctest-args selects":""}`)}if(G.needsEnabledTest&&T.every(({
isDisabled:y})=>y)){return new m.HR("all its tests are disabled")}return{tests:T,args:f,isFiltered:G.hasFilter,hasOwnSpec:G.hasSpec||await P.hasOwnSpec(T,f)}}}),6419:(function(et,V,u){u.d(V,{l:function(){
return R}});var A=u(3342);var I=u(5324);const K=[[/^(?:-I|--tests-information|-U$|--union|-F$)/,"it would override the choice of tests for the shard"],[/^--rerun-failed/,"cmake-rig's own option rerun-\
failed does that"],[/^(?:--test-dir|--preset)/,"build-dir names the build"],[/^(?:-N$|--show-only|--print-labels|--list-presets|--build-and-test|--help|--version)/,"it runs no tests"],[/^(?:-[DMST]|--(?:dashboard|script|test-model|test-action))/,
"cmake-rig does not run a dashboard"]];const m=/^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;const O=/^(?:-[REL]|-LE|-F[ASC]|--(?:tests|exclude|label)-regex|--label-exclude|--fixture-exclude-\w+)$/;
const p=/^(?:-[CW]|--(?:build-config|max-width|repeat(?:-until-fail)?|stop-time|test-load|timeout))$/;const w=/^(?:-Q|--quiet)$/;const F=/^(?:-VV?|--(?:extra-)?verbose)$/;const B=/^(?:--output-on-failure|--progress|--debug|--no-tests=.*)$/;
function k(f){return/^\d+$/.test(f??"")?Number(f)||Infinity:void 0}function P(f){const T=f.findLastIndex(y=>/^(?:-j\d*|--parallel(?:=\d+)?)$/.test(y));if(T<0)return void 0;return k(/\d+/.exec(f[T]??"")?.[0]??
f[T+1])??Infinity}function G(f){const T=f.at(-1)??"";if([m,O,p].some(y=>y.test(T))){return new A.HR(`${T} needs a value`)}for(const y of f.filter((g,E)=>O.test(f[E-1]??""))){try{new RegExp(y)}catch{return new A.
HR(`${(0,I.TL)(y)} is not a regular expression`)}}return void 0}function R(f,T,y){for(const[h,$]of K){const d=f.find(C=>h.test(C));if(d)return new A.HR(`${d} cannot be used, as ${$}`)}const g=f.flatMap(
h=>{const[,$="",d=""]=/^([^=]+)=(.*)$/.exec(h)??[];return m.test($)?[$,d]:h}).map((h,$,d)=>m.test(d[$-1]??"")?y(h):h);const E=G(g);if(E)return E;const v=h=>g.some($=>h.test($));const x=g.indexOf("--ou\
tput-junit");const X=g.findLast(h=>h.startsWith("--no-tests="))?.split("=")[1];return{passed:(x<0?g:g.toSpliced(x,2)).filter(h=>![w,F,B].some($=>$.test(h))),parallel:P(g),parallelLevel:k(T.CTEST_PARALLEL_LEVEL),
hasFilter:v(/^(?:-[REL]|--(?:tests|exclude|label)-)/),hasSpec:g.includes("--resource-spec-file"),hasConfiguration:v(/^(?:-C|--build-config)/),limitsLoad:v(/^--test-load/),verbosity:v(w)?"quiet":v(F)?"\
verbose":"normal",needsEnabledTest:(X??T.CTEST_NO_TESTS_ACTION)==="error",junitFile:x<0?void 0:g[x+1]}}}),5828:(function(et,V,u){u.d(V,{L:function(){return G}});var A=u(415);var I=u(2869);var K=u(5324);
var m=u(8850);const O=10;function p(R,f){return R.filter(T=>T.outcome===f)}function w({name:R,reason:f,output:T,place:y,failedAttempts:g}){const E=g.length>0?` ${g.length+1} times`:"";const v=`${R} fa\
iled${E}: ${f.replace(/\.$/,"")}.`;return(0,I.z3)("test-failed",v,{...y,test:R,output:(0,A.pJ)(T)})}function F({name:R,place:f,failedAttempts:T}){const{reason:y="",output:g=""}=T[0]??{};const E=`${R} \
passed only at attempt ${T.length+1}. At first it failed: ${y}.`;return(0,I.$e)("test-flaky",E,{...f,test:R,output:(0,A.pJ)(g)})}function B(R){if(R.length===0)return[];const f=(0,K.KE)(R.map(({name:T,
reason:y})=>`${T} (${y})`));return[(0,I.z3)("tests-lost",`There is no result for ${(0,K.hS)(R.length,"test")}: ${f}.`)]}function k(R){const f=(g,E)=>({title:g,columns:["Test","Why"],rows:p(R,E).map(({
name:v,reason:x})=>[v,x])});const T=R.filter(A.s8).map(({name:g,failedAttempts:E})=>[g,String(E.length+1)]);const y=R.filter(({outcome:g,seconds:E})=>g!=="skipped"&&E>0).sort((g,E)=>E.seconds-g.seconds).
slice(0,O).map(({name:g,seconds:E})=>[g,E.toFixed(2)]);return[f("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:T},{title:"Slowest tests",columns:["Test","Seconds"],rows:y},
f("Skipped tests","skipped")].filter(({rows:g})=>g.length>0)}function P(R){const f=y=>p(R,y).length;const T=R.filter(A.s8).length;return[`${f("passed")} passed${T>0?` (${T} of them flaky)`:""}`,`${f("\
failed")} failed`,`${f("skipped")} skipped`,...f("lost")>0?[`${f("lost")} without a result`]:[]].join(", ")}function G(R,f){return(0,m.EI)({diagnostics:[...B(p(f,"lost")),...p(f,"failed").map(w),...f.
filter(A.s8).map(F)],notes:[`${R}: ${P(f)}.`],listings:k(f)})}})};;
