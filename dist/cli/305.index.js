"use strict";exports.id=305;exports.ids=[305];exports.modules={2305:(function(et,V,u){u.r(V);u.d(V,{runTest:function(){return Cn}});var A=u(8655);var M=u(8211);var K=u(6760);var m=u.n(K);var O=u(3342);var p=u(1650);
;const w=10;const b=16384;function B(n){let t=Buffer.alloc(0);const e=s=>{const i=s.subarray(0,b-t.length);return t.length===0?i:Buffer.concat([t,i])};return s=>{let i=0;for(let o=s.indexOf(w);o>=0;o=
s.indexOf(w,i)){const r=e(s.subarray(i,o)).toString();t=t.subarray(0,0);i=o+1;n(r.endsWith("\r")?r.slice(0,-1):r)}t=e(s.subarray(i))}}var k=u(4923);;const I=["CTestCustom.cmake","CTestCustom.ctest"];function F(n,t){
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
DEF_SOURCE_LINE),...T(t,i)]}})};const E=n=>(0,k.ce)(n).replaceAll("@","\\@");const v=n=>E((0,p.sq)(n));const x=n=>Buffer.from(n).toString("hex");const J=`function(rig_define_call name code count)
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
`}function C(n){return d(n,"")}function P(n){return d(n,`function(add_test)
endfunction()
function(set_tests_properties)
  if("GENERATED_RESOURCE_SPEC_FILE" IN_LIST ARGV)
    file(TOUCH ${v(n.ownSpecMark)})
  endif()
endfunction()
`)}function _(n,{launcher:t,bookings:e,leftOut:s,replacesGroups:i,isolatesOthers:o}){const r=[`set(rig_isolates_others ${o?"ON":"OFF"})
`,`set(rig_launcher ${E(t.map(E).join(" "))})
`,...s.map(S=>`set(rig_out_${x(S)} 1)
`),...e.map(({name:S,launcherArgs:H,program:U})=>{const L=`set(rig_in_${x(S)} "${H.join(";")}")
`;return U===void 0?L:`${L}set(rig_program_${x(S)} ${E(U)})
`})];const a=i?"_set_tests_properties":"set_tests_properties";const c=e.flatMap(({name:S,properties:H})=>{const U=Object.entries(H).map(([L,j])=>`${L} "${j}"`);return U.length>0?`${a}(${E(S)} PROPERTI\
ES ${U.join(" ")})
`:[]});const l=r.join("")+J+h+(i?$:"");return d(n,l)+c.join("")};const D="CTestTestfile.cmake";const G="it gives no reason. It does that when the resource spec is missing or not valid";const nt="hooks\
.cmake";class Z{ctest;build;folder;limitsLoad;supervisor;paths;constructor(t,e,s,i,o){this.ctest=t;this.build=e;this.folder=s;this.limitsLoad=i;this.supervisor=o;this.paths={build:e,lockFile:m().join(
m().dirname(s),"lock"),ownSpecMark:m().join(s,"has-own-spec")}}static create(t,e,s){const i=r=>m().join(e,r);const o=p.aq.read(i("CTestConfiguration.ini"))??p.aq.read(i("DartConfiguration.tcl"));return(0,
p.z3)(()=>{(0,A.hV)(i("Testing/Temporary"),{});const r=(0,A.QD)(i("Testing/cmake-rig"),"run-");if(o!==void 0){(0,A.hV)(r,{"DartConfiguration.tcl":`${o}
BuildDirectory: ${(0,p.sq)(r)}
`})}return new Z(t,e,r,/^TestLoad:.*[1-9]/m.test(o??""),s)})}isCancelled(){return this.supervisor.cancelledBy!==void 0}write(t){return(0,p.z3)(()=>{(0,A.hV)(this.folder,t);return void 0})}async runHook(t,e){
if(!I.some(l=>p.aq.isFile(m().join(this.build,l))))return void 0;const s=(0,p.sq)(m().join(this.folder,"CTestCustom.cmake"));const i=this.write({[nt]:F(s,(0,p.sq)(this.paths.lockFile))});if(i)return i;
const o=m().join(m().dirname(p.aq.realPath(this.ctest)),"cmake");const r=[`-DHOOK=${t}`,"-P",m().join(this.folder,nt)];const a={cwd:this.build,onStdout:B(e),onStderr:B(e)};const{status:c}=await this.supervisor.
run(o,r,a);return c===0?void 0:new O.HR(`its CTestCustom file, or a command of CTEST_CUSTOM_${t}, failed`)}list(t){return this.listWith(C(this.paths),t)}async hasOwnSpec(t,e){const s=this.paths.ownSpecMark;
if(!t.some(({resourceGroups:i})=>i.length>0))return false;if(!p.aq.exists(s))await this.listWith(P(this.paths),e);return p.aq.exists(s)}async run(t,e,s,i){const o={cwd:this.folder,onStdout:B(s),onStderr:B(
i)};return this.write({[D]:_(this.paths,t)})??this.supervisor.run(this.ctest,e,o)}close(t){const e=m().join(m().dirname(this.folder),t);(0,p.CD)(()=>{(0,A.v$)(e);(0,A.W)(this.folder,e)});(0,A.v$)(this.
folder)}async listWith(t,e){const s=this.write({[D]:t});if(s)return s;const[i,o]=[[],[]];const r=await this.supervisor.run(this.ctest,["--show-only=json-v1",...e],{cwd:this.folder,onStdout:c=>i.push(c),
onStderr:c=>o.push(c)});if(r.status===0)return g(Buffer.concat(i).toString());const a=(Buffer.concat(o).toString()||r.stderr||G).trim().replace(/\s+/g," ");return new O.HR(`ctest cannot list the tests\
: ${a.replace(/\.$/,"")}`)}}var at=u(4493);var W=u(2869);var z=u(5324);;function q({gpus:n,vendor:t}){const e=n.filter(({isSolitary:s})=>!s);return{...t?.masks??{mask:"",innerMasks:[]},ids:[...e,...n.
filter(({isSolitary:s})=>s)].map(({id:s})=>s),together:e.length||Math.min(1,n.length),canShare:!n.some(({isExclusive:s})=>s)}}function ce(n){const{ids:t,together:e,mask:s,innerMasks:i}=q(n);if(t.length===
0||n.leftOut.length===0&&e===t.length)return{};const o=t.slice(0,e);const r=i.map(a=>[a,[...o.keys()].join()]);return Object.fromEntries([[s,o.join()],...r])}var pt=u(8850);var Pt=u(6906);var Dt=u(7598);
var bt=u(3059);;const Rt=process.platform!=="win32";const Ft=["SIGINT","SIGTERM","SIGHUP"];const Gt=2e3;function Ot(n,t){(0,p.CD)(()=>process.kill(n,t))}class ue{variables;cancelledBy;mark=`CMAKE_RIG_\
RUN_${(0,Dt.randomBytes)(6).toString("hex").toUpperCase()}`;stopCurrent;constructor(t){this.variables=t;for(const e of Ft)process.on(e,this.cancel)}async run(t,e,{cwd:s,onStdout:i,onStderr:o}){if(this.
cancelledBy)return(0,bt.M)("the run was cancelled");const r={...this.variables,[this.mark]:"1"};const{child:a,finished:c}=(0,bt.n)(t,e,{cwd:s,env:r,stdio:["ignore","pipe","pipe"],detached:Rt});if(a?.pid===
void 0)return c;a.stdout?.on("data",i);a.stderr?.on("data",o);const l=Rt?-a.pid:a.pid;let S;this.stopCurrent=()=>{Ot(l,"SIGTERM");S??=setTimeout(()=>{Ot(l,"SIGKILL");a.stdout?.destroy();a.stderr?.destroy()},
Gt)};const H=await c;this.stopCurrent=void 0;if(S&&Rt)await le(l);clearTimeout(S);if(Rt)Ot(l,"SIGKILL");return H}close(){for(const t of Ft)process.off(t,this.cancel);for(const t of p.aq.list("/proc").
filter(e=>/^\d+$/.test(e))){if(p.aq.read(`/proc/${t}/environ`)?.includes(`${this.mark}=`)){Ot(Number(t),"SIGKILL")}}}cancel=t=>{this.cancelledBy=t;this.stopCurrent?.()}}async function le(n){const t=Date.
now()+Gt;while(Date.now()<t&&(0,p.CD)(()=>process.kill(n,0))){await new Promise(e=>setTimeout(e,20))}}var jt=u(9700);var Ht=u(5465);var fe=u(8161);var de=u.n(fe);var st=u(968);;const Tt="-1";var Bt=u(
8376);var he=u(6092);;const kt="gpus.log";function pe({ids:n,mask:t,innerMasks:e},s){const i=n.map((o,r)=>`    ${r}) rig_mask=$rig_mask,${(0,Bt.ZL)(o)} ;;`);return`rig_test=$1 rig_use=$2 rig_program=$\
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
  rig_mask=\${rig_mask:-,${Tt}} rig_inner=\${rig_inner:-,${Tt}}
  export ${t}="\${rig_mask#,}"${e.map(o=>` ${o}="\${rig_inner#,}"`).join("")}
fi
echo "$rig_test \${rig_positions#,}" >> ${(0,Bt.ZL)(s)}
case $rig_program in */*) ;; *) [ ! -f "$rig_program" ] || rig_program=./$rig_program ;; esac
[ -z "$BASH_VERSION" ] || shopt -s execfail
trap 'kill -KILL $$' EXIT
exec "$rig_program" "$@"
`}function me({ids:n,mask:t,innerMasks:e},s){return`const fs = require('node:fs')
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
  env[mask] = positions.map((position) => ids[position]).join() || '${Tt}'
  for (const name of innerMasks) env[name] = [...positions.keys()].join() || '${Tt}'
}
fs.appendFileSync(log, test + ' ' + positions.join() + '\\n')
const file = fs.existsSync(program) ? require('node:path').resolve(program) : program
const { status, error } = require('node:child_process').spawnSync(file, args, { stdio: 'inherit' })
if (error) console.error(error.message)
if (status === null && process.platform !== 'win32') process.kill(process.pid, 'SIGKILL')
process.exit(status ?? 0xc0000005)
`}function ge(n,t){if(n.platform!=="linux")return void 0;const e=o=>!he.nN.test(o);const s=Object.keys(n.variables).some(e)||t.some(({environment:o})=>o.some(r=>e(r.replace(/=[^]*/,""))));const i=(0,Pt.
K7)(n,s?"bash":"sh");return i===void 0?void 0:[i,...s?["-p"]:[]]}function Ee(n,t,e,s){const i=ge(t,s);const[o,r]=i?["launch.sh",pe]:["launch.cjs",me];return{files:{[o]:r(e,m().join(n,kt))},command:[...i??
[process.execPath],m().join(n,o)]}}function $e(n){const t=new Map;for(const[,e,s=""]of n.matchAll(/^(\d+) ([\d,]+)$/gm)){const i=t.get(Number(e))??[];i.push(s.split(",").map(Number));t.set(Number(e),i)}
return t}var Kt=u(7975);;class Re{limit;lines=[];length=0;constructor(t){this.limit=t}add(t){this.lines.push(t);this.length+=t.length+1;if(this.length>2*this.limit){this.lines=[this.last(this.limit)];
this.length=this.limit}}last(t){return Buffer.from(this.lines.join("\n").slice(-t)).toString()}};const mt={ofFailure:1e5,ofAllFailures:2e7,afterThat:3e3,ofOthers:1e3};const Oe=/^(\d+): /;const Te=/^ +Start +(\d+): ([^]*)$/;
const Se=/^[\d /]*Test +#(\d+): ([^]*)$/;const Ut=/ +(\d+\.\d+) sec$/;const _e=/^ ?\.*([^*]*?)(?: {3}(Passed)|\*\*\*)([^]*)$/;const Vt="Not Run";const Ce=/\*\*\*Not Run +[\d.]+ sec$/;const Ae=/^(?:Unable to find|Failed to change|Process not started|Insufficient resources|Test not available)/;
const St=()=>performance.now()/1e3;function ve(n){const[,t="",e,s=n]=_e.exec(n)??[];if(e)return{outcome:"passed",reason:""};if(s.startsWith("Skipped"))return{outcome:"skipped",reason:"It skipped itsel\
f"};if(s.includes("(Disabled)"))return{outcome:"skipped",reason:"Disabled"};const i=`${s} ${t}`.replace(/^Failed +(?=\S)/,"").replace(/\s+/g," ").trim();return{outcome:"failed",reason:i==="Failed"?"it\
s exit status means failure":i}}class Me{verbosity;print;finished=[];running=new Map;obstacles=[];latest;starting;unfinishedResult="";room=mt.ofAllFailures;constructor(t,e){this.verbosity=t;this.print=
e}onLine=t=>{if(this.verbosity==="verbose")this.print(`${t}
`);const e=this.unfinishedResult?null:Oe.exec(t);if(e)this.readOutput(Number(e[1]),t.slice(e[0].length));else this.readOwnLine(this.unfinishedResult+(0,Kt.stripVTControlCharacters)(t))};onError=t=>{if(Ae.
test(t))this.obstacles.push(t.replace(/:$/,""));if(!/^(?:Errors while running|Output from these|Use "--rerun|No tests were found)/.test(t)){this.print(`${t}
`)}};executions(){const t=({reason:o})=>o===Vt;const e=this.finished.filter(t).length===this.obstacles.length?this.obstacles.toReversed():[];const s=[...this.running].map(([o,r])=>this.executionOf(o,r,
{outcome:"lost",reason:"it was still running"},St()-r.start));const i=this.finished.map(o=>t(o)?{...o,reason:e.pop()??Vt}:o);return[...i,...s]}readOutput(t,e){const s=this.running.get(t);if(s?.hasRun)
s.output.add(e);else if(s&&e.startsWith("Test command:"))this.starting=t;else if(s&&e.startsWith("Test timeout computed to be:")){s.hasRun=true;this.starting=void 0}}readOwnLine(t){const[e,s]=[Te.exec(
t),Se.exec(t)];if(this.starting!==void 0&&(e??s)){if(Number(s?.[1])!==this.starting||!Ce.test(t))return;this.starting=void 0}if(e){this.latest={name:e[2]??"",start:St(),output:new Re(mt.ofFailure),hasRun:false};
this.running.set(Number(e[1]),this.latest);this.show(t)}else if(s){this.unfinishedResult=Ut.test(t)?"":`${t}
`;if(!this.unfinishedResult)this.readResult(Number(s[1]),s[2]??"",t)}else if(t.startsWith("Failed test dependencies:")&&this.latest){this.latest.obstacle=`the setup of its fixture failed (${t.replace(
/.*?: /,"")})`}}readResult(t,e,s){const i=this.running.get(t);if(!i)return;this.running.delete(t);const o=e.startsWith(i.name)?e.slice(i.name.length):e;const{outcome:r,reason:a}=ve(o.replace(Ut,""));const c=Number(
Ut.exec(e)?.[1]);const l=this.executionOf(t,i,{outcome:r,reason:i.obstacle??a},c);this.finished.push(l);this.show(r==="failed"&&l.output?`${s}
${l.output}`:s)}executionOf(t,e,s,i){const o=s.outcome==="failed"||s.outcome==="lost";const r=o?this.room>0?mt.ofFailure:mt.afterThat:mt.ofOthers;const a=(0,Kt.stripVTControlCharacters)(e.output.last(
r));if(o)this.room-=a.length;const{name:c,start:l,hasRun:S}=e;return{number:t,name:c,...s,seconds:i,output:a,hasRun:S,start:l,end:St()}}show(t){if(this.verbosity==="normal")this.print(`${t}
`)}}var it=u(415);;const Ie=1e5;function Pe(n){const t=[...(0,st.$z)(n,({number:e})=>e)].sort(([e],[s])=>e-s);return t.flatMap(([,e])=>e.slice(-1).map(({name:s,outcome:i,reason:o,seconds:r,output:a})=>{
const c=e.slice(0,-1).filter(l=>l.outcome==="failed");return{name:s,outcome:i,reason:o,seconds:r,output:a,failedAttempts:c}}))}function Ue(n,t){const e=(0,it.nG)(t);return[...n].flatMap(({name:s,tests:i})=>i.
slice(e.get(s)?.length??0).map(()=>(0,it.Mr)(s,"lost","it never started")))}function Ne({status:n,stderr:t},e){if(n===void 0)return new O.HR(t);const s=n===0||e.some(({outcome:i})=>i==="failed");return s?
void 0:new O.HR(`it ended with status ${n}`)}class Le{setup;began=St();executions=[];constructor(t){this.setup=t}async run({planned:t,allowed:e},s=Ie){const{stage:i,all:o,schedule:r,verbosity:a,print:c}=this.
setup;if(t.size===0)return{results:[],started:new Set,failure:void 0};const l={...r,bookings:o.flatMap((Y,ot)=>e.has(Y)?this.book(Y,ot):[]),leftOut:o.filter(Y=>!e.has(Y)).map(({name:Y})=>Y)};const S=String(
Math.min(r.jobs,s));const H=[...this.setup.args,...r.args,"--verbose","--no-tests=ignore","-j",S];const U=new Me(a,c);const L=i.write(r.files)??await i.run(l,H,U.onLine,U.onError);const j=U.executions();
for(const Y of j)this.executions.push(Y);const Q=Pe(j);return{results:[...Q,...Ue(t,Q)],started:new Set(j.filter(({hasRun:Y})=>Y).map(({name:Y})=>Y)),failure:L instanceof O.HR?L:Ne(L,Q)}}seconds(){return this.
executions.reduce((t,{end:e})=>Math.max(t,e-this.began),0)}gpuUses(){const{stage:t,all:e,gpus:s}=this.setup;const i=$e(p.aq.read(m().join(t.folder,kt))??"");const o=new Map(e.map(({name:a,need:c},l)=>[
a,{need:c,starts:i.get(l)}]));const r=[...Array(s).keys()];return this.executions.filter(({hasRun:a})=>a).sort((a,c)=>a.start-c.start).flatMap(({name:a,start:c,end:l,outcome:S})=>{const{need:H="all",starts:U}=o.
get(a)??{};const L=H==="all"?1:Math.min(1,H);const j={test:a,share:L,start:c-this.began,seconds:l-c,hasFailed:S==="failed"};return(H==="all"?r:U?.shift()??[]).map(Q=>({...j,gpu:Q}))})}book(t,e){const{
schedule:s,portOf:i}=this.setup;const o={...s.book(t,e),name:t.name};const r=t.tests.some(({environment:a})=>a.some(c=>c.startsWith("MASTER_PORT=")));if(!i||r||s.jobs===1)return o;return{...o,properties:{
...o.properties,ENVIRONMENT:`MASTER_PORT=${i(e)}`}}}};const Nt=100;const _t=({outcome:n})=>n==="failed";function we(n,t,e){if(!t||t.outcome==="lost"||!(_t(n)||_t(t))){return n}const s=[...n.failedAttempts,
..._t(n)&&e?[n]:[]];if(t.outcome==="skipped"&&s.length>0)return n;return{...t,failedAttempts:[...s,...t.failedAttempts]}}function ye(n,t){const e=(0,it.nG)(t.results);const s=[...(0,it.nG)(n.results)].
flatMap(([i,o])=>{const r=e.get(i)??[];const a=o.length===1||r.every(({outcome:c})=>c==="passed");return a?o.map((c,l)=>we(c,r[l],n.started.has(i))):o});return{results:s,started:t.started,failure:t.failure}}
async function xe(n,t,e,s,i){let o=await n.run(t);for(let r=1;r<=s&&!o.failure;r++){const a=new Set(o.results.filter(_t).map(({name:U})=>U));const c=[...t.allowed].filter(({name:U})=>a.has(U));const l=(0,
z.hS)(c.length,"failed test");if(c.length>Nt){i(`${l} are too many for retries. The most is ${Nt}.`)}if(c.length===0||c.length>Nt)break;i(`Retry ${r} of ${s}, for ${l}:`);const S=e.withFixturesAround(
e.withOneUser(c,t.planned));const H=new Set([...S].filter(U=>t.allowed.has(U)));o=ye(o,await n.run({planned:H,allowed:H},1))}return o};const De=/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=(?:-1)?$/;function Lt({
resourceGroups:n}){return n.flatMap(t=>t.filter(({type:e})=>e.includes("gpu")))}function Wt({name:n,label:t},e){return(!n||n.test(e.name))&&(!t||e.labels.some(s=>t.test(s)))}function be(n,t){const e=n.
rowGpus===void 0?void 0:R.z.parse(n.rowGpus);if(e!==void 0&&!(e instanceof O.HR))return e;const{length:s}=Lt(n);if(s>0)return s;if(n.environment.some(i=>De.test(i)))return 0;return t.find(i=>Wt(i,n))?.
gpus}function Fe({environment:n},t){const e=n.findLast(s=>/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=.*,/.test(s));return e?zt(t,e.split(",").length):t}function zt(n,t){return n==="all"||t==="all"?"all":Math.
max(n,t)}function Ge(n,t,e){const s=[...(0,st.$z)(n,({name:i})=>i)].map(([i,o])=>{const r=o.map(c=>be(c,t));const a=o.map((c,l)=>r[l]??Fe(c,e)).reduce(zt);return{name:i,tests:o,need:a,isDeclared:e!=="\
all"||r.includes(a)}});return s.sort((i,o)=>(0,st.n6)(i.name,o.name))}function wt({tests:n}){return n.some(({isDisabled:t})=>!t)}function Xt({need:n,isDeclared:t},e){return n==="all"?e>0||!t:n<=e};const Ct=1e3;
const Jt="resources.json";const je=1e9;const Yt={launcher:[],args:[],files:{},replacesGroups:false,isolatesOthers:false};const At=n=>({launcherArgs:[],program:void 0,properties:n});function Qt(n,t){return{
...Yt,jobs:n,book:e=>At(n>1?{COST:t(e)}:{})}}function He({cores:n,narrowing:t},e,s){const i=({need:c,tests:l})=>c!==0&&l.some(S=>Lt(S).length===0);const o=t.ids.length;const r=e.parallel??e.parallelLevel;
const a=o>0||r===void 0;return{...Yt,isolatesOthers:a,jobs:r??Math.max(n,8*o),book:c=>At({COST:s(c),...a&&i(c)?{RUN_SERIAL:"ON"}:{}})}}function Be({ids:n,together:t},e){const s={gpus:n.map((i,o)=>({id:String(
o),slots:Ct+Number(o<t)})),cpus:[{id:"0",slots:e}]};return JSON.stringify({version:{major:1,minor:0},local:[s]})}function Zt(n){return Math.ceil(n*Ct-1e-6)}function ke({need:n,tests:t}){if(n==="all")return"\
keep";const[e]=t.map(Lt).find(({length:s})=>s>1&&s===n)??[];return e?`${e.type}:${e.type.toUpperCase()}:${e.slots}`:"mask"}function Ke({all:n,seconds:t,limitsLoad:e},s,i,o){const r=s.narrowing.ids.length;
const a=Math.min(s.cores,i.parallelLevel??Infinity);const c=n.flatMap(({tests:N})=>N);const l=Ee(o,s.machine,s.narrowing,c);const S=N=>N==="all"?r:s.narrowing.canShare?N:Math.ceil(N);const H=i.parallel===
void 0&&!e&&!c.some(({hasAffinity:N})=>N);const U=c.reduce((N,X)=>X.hasAffinity?Math.max(N,X.processors):N,1);const L=n.reduce((N,X)=>N+t(X)*S(X.need),0)/r/2;function j(N){const X=S(N.need);const[tt,ut]=[
Math.ceil(X),Zt(Math.min(1,X))];const dt=Number(tt>1&&N.need!=="all");const lt=Math.max(...N.tests.map($t=>$t.processors));const ht=N.tests.some(({hasAffinity:$t})=>$t);return{RESOURCE_GROUPS:X===0?`c\
pus:${Math.min(a,lt)}`:`${tt},gpus:${ut+dt}`,COST:X===r&&r>1?je:t(N)*(1+X)+(X>1?L:0),...ht?{}:{PROCESSORS:H&&X>0?tt*ut:1}}}const Q=(0,st.Am)(n.map(({need:N})=>S(N)));const Y=N=>N<1?r*Math.floor(Ct/Zt(
N)):Math.floor(r/N);const ot=H?r*Ct:Math.max(1,...Q.filter(Boolean).map(Y));const ct=ot+(Q.includes(0)?a:0);return{jobs:Math.min(i.parallel??Infinity,ct*U),args:["--resource-spec-file",m().join(o,Jt)],
files:{...l.files,[Jt]:Be(s.narrowing,a)},launcher:l.command,replacesGroups:true,isolatesOthers:true,book(N,X){if(!wt(N))return At({});const[tt,...ut]=(0,st.Am)(N.tests.map(lt=>lt.program));const dt=N.
tests.some(({depends:lt})=>lt.length>0);if(tt===void 0&&ut.length===0&&!dt){return At({RUN_SERIAL:"ON"})}return{launcherArgs:[String(X),ke(N)],program:ut.length===0?tt:void 0,properties:j(N)}}}}function Ve(n,t,e,s){
const{all:i,hasOwnSpec:o,seconds:r}=n;if(o)return He(t,e,r);if(t.narrowing.ids.length===0){return Qt(e.parallel??e.parallelLevel??1,r)}if(i.every(({need:a})=>a==="all"))return Qt(1,r);return Ke(n,t,e,
s)};const We=.01;const ze=.1;function Xe(n){return Float64Array.from(n).sort()[n.length>>1]??1}function qt(n,{seconds:t}){const e=n.some(({name:o})=>t.has(o));const s=({name:o,tests:r})=>e?t.get(o):r[0]?.
timeout;const i=Xe(n.map(s).filter(o=>o!==void 0));return o=>Math.max(We,(o.tests.length>1&&!e?void 0:s(o))??i)}function Je(n,t){const e=qt(n,t);const s=n.reduce((i,{need:o})=>o==="all"?i:Math.max(i,o),
Math.max(1,t.gpus));return i=>e(i)*i.tests.length*(i.need==="all"?s:i.need||ze)}function Ye(n,t,e){const s=n.map(o=>({members:o,weight:o.reduce((r,a)=>r+e(a),0)})).sort((o,r)=>r.weight-o.weight);const i=Array.
from({length:t},()=>({tests:[],weight:0}));for(const{members:o,weight:r}of s){const a=i.reduce((c,l)=>l.weight<c.weight?l:c);for(const c of o)a.tests.push(c);a.weight+=r}return i.map(({tests:o})=>o)}function Qe(n,t){
const e=new Map;t.forEach((i,o)=>{for(const r of i)e.set(r,o)});const s=n.map(i=>`${i.name}\0${i.tests.length}\0${e.get(i)??"shared"}\0`);return(0,Dt.createHash)("sha256").update(s.join("")).digest("h\
ex").slice(0,16)}var Ze=u(5828);var qe=u(1935);var te=u(8532);var tn=u(6495);;function en({settings:n,config:t},e,s,i){const o=tn.c.some(({language:L})=>!/^$|NOTFOUND$/.test(s.get(`CMAKE_${L}_COMPILER`)??
""));const r=[...(0,te.tD)(e,t)];const a=s.get(te.Y6)?.split(";")??[];const c=r.filter(([L,j])=>!a.includes(L)&&s.get(L)!==j);if(e.vendor&&s.size>0&&c.length>0){const L=`The build was configured witho\
ut ${(0,z.KE)(c.map(j=>j.join("=")))} from cmake-variables, so it may have no GPU code.`;return[(0,W.$e)("doubtful-environment",L,{hint:'Run env again, and configure with -C "$CMAKE_RIG_CACHE".'})]}const l=r.
length>0&&c.length===0;const S=i.some(({need:L,isDeclared:j})=>j&&L!==0);if(n["min-gpus"]===0||o||l||S)return[];const H=`min-gpus is ${n["min-gpus"]}, but the build has no GPU language, and no test sa\
ys that it needs a GPU.`;const U="If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set gpus-per-test.";return[(0,W.$e)("doubtful-envi\
ronment",H,{hint:U})]}var nn=u(4768);var sn=u(7033);var on=u(4263);;function rn(n){const t=(0,st.RZ)(()=>{const e=new on.c(n);const s=(0,sn.$P)(n.tree).tables.flatMap(i=>e.get(i)??[]);return(0,st.$z)(
s.flatMap(i=>i.tests.map(o=>({table:i,test:o}))),({test:i})=>i.name)});return({name:e,declaration:s})=>{const i=s().map(({file:a,line:c})=>({file:(0,nn.tc)(n,a),line:c})).filter(({file:a})=>!(0,p.dr)(
a));const o=t().get(e)??[];const r=o.find(({table:a})=>i.length===0||i.some(({file:c})=>c===a.outputFile));return r?r.table.placeOf(r.test):i[0]}}function an(n,t,e){const s=rn(n);const i=new Map(t.map(
({name:o,tests:r})=>[o,r.values()]));return e.map(o=>{const r=i.get(o.name)?.next().value;return r&&(o.outcome==="failed"||(0,it.s8)(o))?{...o,place:s(r)}:o})};function ee({need:n}){return`needs ${n===
"all"||n<1?"a GPU":(0,z.hS)(n,"GPU")}`}function cn(n,t,e){const s=[...t.withAllTheyNeed(n)];const i=new Set(s.filter(c=>wt(c)&&!Xt(c,e)));const o=t.withTheirUsers([...i]);const r=c=>!o.has(c);const a=n.
filter(r);return{planned:new Set([...t.withFixtures(a)].filter(r)),allowed:new Set([...t.withAllTheyNeed(a)].filter(r)),skipped:s.filter(c=>o.has(c)).flatMap(c=>{const l=i.has(c)?ee(c):"needs a fixtur\
e whose setup needs more GPUs";return c.tests.map(()=>(0,it.Mr)(c.name,"skipped",l))})}}function un(n,t){const e=n.filter(s=>wt(s)&&s.need!==0&&(s.isDeclared||t>0));return e.some(s=>Xt(s,t))?[]:e.map(
s=>`${s.name} (${ee(s)})`)};const vt=(n,t)=>n.tests.length===1&&n.tests[0]?t(n.tests[0]):n.tests.flatMap(t);const gt=n=>vt(n,({requires:t,isDisabled:e})=>e?[]:t);const ne=n=>vt(n,({setsUp:t})=>t);const se=n=>vt(
n,({cleansUp:t})=>t);const Et=n=>[...ne(n),...se(n)];function ft(n,t){const e=new Set(n);for(const s of e)for(const i of t(s))e.add(i);return e}function yt(n,t){const e=(0,st.$z)(n.flatMap(s=>t(s).map(
i=>({fixture:i,test:s}))),({fixture:s})=>s);return s=>e.get(s)?.map(({test:i})=>i)??[]}class ln{all;byName;providersOf;shared;constructor(t){this.all=t;this.byName=new Map(t.map(s=>[s.name,s]));this.providersOf=
yt(t,Et);const e=this.withFixtures(t.filter(s=>Et(s).length===0));this.shared=new Set([...e].filter(s=>Et(s).length>0))}withFixtures(t){return ft(t,e=>gt(e).flatMap(this.providersOf))}withFixturesAround(t){
return ft(t,e=>this.fixtureTestsOf(e))}withAllTheyNeed(t){return ft(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=yt(t.length>0?this.all:[],gt);return ft(t,s=>ne(
s).flatMap(e))}withOneUser(t,e){const s=yt([...t,...e],gt);return[...ft(t,i=>Et(i).flatMap(o=>s(o)[0]??[]))]}sets(){const t=this.all.filter(o=>!this.shared.has(o));const e=t.flatMap(o=>[...this.dependenciesOf(
o),...this.fixtureTestsOf(o)].filter(r=>!this.shared.has(r)).flatMap(r=>[[o,r],[r,o]]));const s=(0,st.$z)(e,([o])=>o);const i=new Set;return t.flatMap(o=>{if(i.has(o))return[];const r=[...ft([o],a=>s.
get(a)?.map(([,c])=>c)??[])];for(const a of r)i.add(a);return[r]})}fixtureTestsOf(t){return[...gt(t),...Et(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=se(t);return vt(t,({depends:s})=>s).flatMap(
s=>this.byName.get(s)??[]).filter(s=>!gt(s).some(i=>e.includes(i)))}};function fn({config:n,configFile:t},{tests:e,isFiltered:s}){return n["test-gpus"].flatMap((i,o)=>{if(s||e.some(c=>Wt(i,c)))return[];
const r=["name","label"].flatMap(c=>i[c]?`${c}: ${i[c].source}`:[]);const a=`Rule ${o+1} of test-gpus (${r.join(", ")}) matches none of the ${(0,z.hS)(e.length,"test")}.`;return(0,W.$e)("unused-rule",
a,{file:t})})}function dn(n,t){const e=n===0?"No GPU is visible":`This runner can give a test only ${(0,z.hS)(n,"GPU")}`;const s="Run on a machine that has enough, or leave those tests out with ctest-\
args or their arch.";return(0,W.z3)("too-few-gpus",`${e}, so no test that needs GPUs can run: ${(0,z.KE)(t,5)}.`,{hint:s})}function hn({junitFile:n}){const t=`rerun-failed cannot complete ${n}: it is \
the report of another shard, or of other tests.`;const e="Use the shard, ctest-args, gpus-per-test and timings of that run, or run all tests again.";return(0,W.z3)("bad-report",t,{hint:e})}function pn({
results:n},t,e){const[s,i]=[(0,it.nG)(n),new Set(e)];return t.filter(o=>s.get(o.name)?.some(({outcome:r})=>r!=="passed"&&(r!=="skipped"||i.has(o))))}function mn(n,t,e,s){const{shard:i,"gpus-per-test":o}=n.
settings;const r=e.hasOwnSpec?Infinity:s;const a=Ge(e.tests,n.config["test-gpus"],o);const c=un(a,r);if(c.length>0)return new O.g7([dn(r,c)]);const l=new ln(a);const S=Ye(l.sets(),i.count,Je(a,t.timings));
const H=Qe(a,S);let U=S[i.index-1]??[];const{earlier:L}=t;if(L){const ot=L.split===H&&L.shard.index===i.index&&L.shard.count===i.count;if(!ot)return new O.g7([hn(t)]);if(L.errors.length===0){U=l.withOneUser(
pn(L,a,U),l.withFixtures(U))}}const j=cn(U,l,r);const Q=(0,z.KE)(j.skipped.map(({name:ot,reason:ct})=>`${ot} (${ct})`),100);const Y=Q?[(0,W.$e)("test-skipped",`This runner can give a test ${(0,z.hS)(r,
"GPU")}. Skipped: ${Q}.`)]:[];return{...j,all:a,ties:l,split:H,diagnostics:[...fn(n,e),...Y]}}var Mt=u(9538);;const gn=65535;function En(n,t){const e=n<t.last?t.last-Math.max(n+1,t.first)+1:0;return s=>{
const i=n+1+s%Math.max(1,gn-n-e);return i>=t.first?i+e:i}}function $n({planned:n},t,{user:e}){const s=[...n].filter(({isDeclared:o})=>!o).length;const i=t>1||t===1&&(e.parallel??1)>1;if(!i||s<2)return[];
return[`${(0,z.hS)(s,"test")} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}function Rn(n,t,e){if(e)return[(0,W.z3)("tes\
ts-lost","The run was cancelled.")];const s=[n?.about("ctest failed"),t?.about("After the tests")];return s.flatMap(i=>i?(0,W.z3)("bad-build",i):[])}function On(n){const t=n.length>0&&n.every(({outcome:e})=>e===
"skipped");return t?[(0,W.$e)("test-skipped","Every test was skipped, so this run has tested nothing.")]:[]}async function Tn(n,t,{stage:e,machine:s,target:i,print:o}){const{settings:r,config:a}=n;const{
user:c,timings:l,earlier:S}=t;const H=rt=>{if(c.verbosity!=="quiet")o(`${rt}
`)};const U=await e.runHook("PRE_TEST",H)??await(0,at.H)(e,c);if(U instanceof O.HR)return U;const L=q(i);const j=mn(n,t,U,L.together);if(j instanceof O.HR)return j;const{all:Q}=j;const Y={machine:s,cores:de().
availableParallelism(),narrowing:L};const ot={all:Q,hasOwnSpec:U.hasOwnSpec,limitsLoad:c.limitsLoad||e.limitsLoad,seconds:qt(Q,l)};const ct=U.hasOwnSpec?0:i.gpus.length;const N=r.rendezvous?Number(s.variables.
MASTER_PORT):NaN;const X=new Le({stage:e,all:Q,gpus:ct,print:o,schedule:Ve(ot,Y,c,e.folder),args:U.args,verbosity:c.verbosity,portOf:N>0?En(N,a.ports):void 0});const tt=await xe(X,j,j.ties,r.retries,H);
const ut=e.isCancelled()?void 0:await e.runHook("POST_TEST",H);const dt=Rn(tt.failure,ut,e.isCancelled());const lt=(0,it.C2)(j.skipped,S?.results??[]);const ht=(0,it.C2)(lt,an(n,Q,tt.results));const $t=ht.
some(({outcome:rt})=>rt==="failed"||rt==="lost");const An=L.ids.slice(0,ct).map((rt,vn)=>`GPU ${/^\d+$/.test(rt)?rt:vn}`);const xt={gpus:An,seconds:X.seconds(),uses:X.gpuUses()};const ae=xt.uses.length>
0?[xt]:[];const{shard:It}=r;return{report:(0,pt.kg)([(0,Ze.L)(It.count>1?`Shard ${It.index} of ${It.count}`:"Tests",ht),(0,pt.EI)({diagnostics:[...j.diagnostics,...en(n,i,(0,Mt.tR)(n),Q),...dt,...On(ht)],
notes:[...S?[`${(0,z.hS)(tt.results.length,"test")} ran now. The other results are from the earlier report.`]:[],...ae.map(qe.YR),...$n(j,ct,t)],timelines:ae})]),junit:{split:j.split,commit:t.commit,shard:It,
gpus:i.gpus.length,seconds:(S?.seconds??0)+xt.seconds,errors:$t?[]:dt.map(({message:rt})=>rt),results:ht}}};function ie({settings:n},t){const e=()=>t.about(`build-dir ${(0,z.TL)(n["build-dir"])}`);return(0,
pt.EI)({diagnostics:t instanceof O.g7?t.findings:[(0,W.z3)("bad-build",e())]})}async function Sn(n,t,{environment:e},{onOutput:s,adjust:i=o=>o}){const o={...(0,jt.j)(e),...ce(e.target)};const r={...(0,
Pt.g8)(n.cwd),variables:i(o)};const a=(0,Pt.K7)(r,"ctest");const c=(0,at.D)(t.build)??(0,Ht.L)(t.junitFile);if(c||!a){return c??new O.HR("ctest is not on PATH. Install CMake 3.20 or later")}const l=new ue(
{...r.variables,CTEST_OUTPUT_ON_FAILURE:void 0,CTEST_PROGRESS_OUTPUT:void 0});const S=Z.create(a,t.build,l);try{return S instanceof O.HR?S:await Tn(n,t,{stage:S,machine:r,target:e.target,print:s})}finally{
l.close();if(S instanceof Z)S.close((0,M.Az)(n.settings.shard))}}async function oe(n,t){const[e,s]=await Promise.all([(0,Mt.et)(n),(0,jt.z)(n,{buildCache:(0,Mt.tR)(n)})]);const i=(...c)=>{const l=t.listsEnvironment?
s.report.listings:[];return{...s,report:(0,pt.kg)([...c,{...s.report,listings:l}])}};const o=e instanceof O.HR?(0,Mt.I$)(n):e.junitFile;if(!n.settings["rerun-failed"]&&p.aq.isFile(o))(0,A.nM)(o);if(e instanceof
O.HR)return i(ie(n,e));const{diagnostics:r}=e;if(!s.ready)return s;const a=await Sn(n,e,s.ready,t);if(a instanceof O.HR)return i(ie(n,a));return{...i(a.report,(0,pt.EI)({diagnostics:r}),(0,Ht.U)(o,a.junit)),
junitFile:o}}async function _n(n,t){const{archive:e}=n.settings;if(!e)return oe(n,t);const{unpackAndTest:s}=await Promise.all([u.e(260),u.e(697),u.e(828),u.e(517)]).then(u.bind(u,2517));return s(n,e,i=>oe(
n,{...t,adjust:i}))}var re=u(692);;async function Cn(n,t){const e=t.format==="json"?process.stderr:process.stdout;const{report:s,ready:i}=await _n(n,{listsEnvironment:t.verbose,onOutput:o=>{(0,re.M9)(
e,o)}});if(i)(0,A.v$)(i.folder);return(0,re.Y_)(s,t)}}),5481:(function(et,V,u){u.d(V,{I:function(){return A}});function A(M){const K=M.matchAll(/^(?![#/])"?(.+?)"?:[A-Z]+=(.*?)\r?$/gm);return new Map(
[...K].map(([,m="",O=""])=>[m,O]))}}),5465:(function(et,V,u){u.d(V,{L:function(){return B},U:function(){return k}});var A=u(6760);var M=u.n(A);var K=u(8211);var m=u(2869);var O=u(3342);var p=u(8850);var w=u(
1650);var b=u(8655);function B(I){const F=(0,w.z3)(()=>{(0,b.hV)(M().dirname(I),{})});return F instanceof O.HR?new O.g7([(0,m.z3)("write-failed",F.about("junit-file"))]):void 0}function k(I,F){const R=(0,
w.z3)(()=>{(0,b.hV)(M().dirname(I),{[M().basename(I)]:(0,K.aW)(F)})});return R instanceof O.HR?(0,p.EI)({diagnostics:[(0,m.z3)("write-failed",R.about("junit-file"))]}):(0,p.EI)({notes:[`JUnit report: ${I}`]})}}),
9538:(function(et,V,u){u.d(V,{I$:function(){return T},tR:function(){return f},et:function(){return y}});var A=u(6760);var M=u.n(A);var K=u(5481);var m=u(8211);var O=u(2869);var p=u(3342);var w=u(5324);
var b=u(3401);;function B(g){return M().join(M().dirname(g),M().basename(g).replace(/(?<!-of-|\d)\d+/g,"#"))}async function k(g){const E=new Map;const v=await(0,m.fK)(g,J=>{if(J.outcome!=="passed"&&J.
outcome!=="failed")return;E.set(J.name,Math.max(J.seconds,E.get(J.name)??0))});if(v instanceof p.HR)return v;const x=v("split").length===0;if(E.size===0&&x)return new p.HR("it has no JUnit testcase th\
at ran");return{seconds:E,gpus:Number(v("gpus")[0])||0}}async function I(g,E,v){const x={seconds:new Map,gpus:0};const J=[];for(const h of E){const $=(0,b.I)(g,h);const d=$.filter(C=>v===void 0||B(C)!==
B(v));if($.length===0){const C=`timings: ${(0,w.TL)(h)} names no file, as is usual on a first run.`;J.push((0,O.lm)("bad-timings",C))}else if(d.length<$.length){const C=`timings: ${(0,w.TL)(h)} has re\
ports that the shards of this run overwrite, so those are left out.`;J.push((0,O.$e)("bad-timings",C,{hint:"Copy them to another folder first."}))}for(const C of d){const P=await k(C);if(P instanceof p.
HR){J.push((0,O.$e)("bad-timings",P.about(`timings: ${C} is left out`)));continue}x.gpus=Math.max(x.gpus,P.gpus);for(const[_,D]of P.seconds){x.seconds.set(_,Math.max(D,x.seconds.get(_)??0))}}}return{timings:x,
diagnostics:J}}var F=u(6419);var R=u(1650);;function f({cwd:g,settings:E}){return(0,K.I)(R.aq.read(M().resolve(g,E["build-dir"],"CMakeCache.txt"))??"")}function T({cwd:g,settings:E},v){const x=M().join(
E["build-dir"],"junit",`${(0,m.Az)(E.shard)}.xml`);return M().resolve(g,E["junit-file"]??v?.junitFile??x)}async function y(g){const{root:E,cwd:v,settings:x}=g;const{shard:J}=x;const h=M().resolve(v,x["\
build-dir"]);const $=(0,F.l)(x["ctest-args"],process.env,Z=>M().resolve(h,Z));if($ instanceof p.HR){return new p.g7([(0,O.z3)("bad-usage",$.about("ctest-args"))])}const d=T(g,$);if(R.aq.isFolder(d)){return new p.
g7([(0,O.z3)("bad-usage",`junit-file: ${d} is a folder. Name a file in it.`)])}const{timings:C,diagnostics:P}=await I(v,x.timings,J.count>1?d:void 0);const _=R.aq.exists(M().join(E,".git"))?await(await Promise.
all([u.e(260),u.e(5)]).then(u.bind(u,4386))).commitOf(E):"";const D={build:h,junitFile:d,user:$,timings:C,commit:_,diagnostics:P,earlier:void 0};if(!x["rerun-failed"])return D;const G=R.aq.exists(d)?await(0,
m.ts)(d):void 0;if(G instanceof p.HR){return new p.g7([(0,O.z3)("bad-report",G.about(`rerun-failed cannot complete ${d}`))])}if(G?.commit===_)return{...D,earlier:G};const nt=G?`${d} is the report of a\
nother commit`:`there is no report at ${d}`;return{...D,diagnostics:[...P,(0,O.lm)("bad-report",`rerun-failed: ${nt}, so every test runs.`)]}}}),8211:(function(et,V,u){u.d(V,{aW:function(){return g},fK:function(){
return x},ts:function(){return J},Az:function(){return T}});var A=u(3342);var M=u(578);var K=u(2560);var m=u.n(K);var O=u(1650);;const p=2e5;class w extends Error{}async function b(h,$,d){const C=[];const P=m().
parser(true);P.onopentag=({name:_,attributes:D})=>{if(C.length===0&&!$.includes(_))return;const G={name:_,attributes:D,children:[],text:""};C.at(-1)?.children.push(G);C.push(G)};P.onclosetag=()=>{const _=C.
pop();if(_&&C.length===0)d(_)};P.ontext=P.oncdata=_=>{const D=C.at(-1);if(D)D.text=(D.text+_).slice(-p)};P.onerror=({message:_})=>{throw new w(`it is not XML in UTF-8, or is cut short (${_.split("\n",
1).join("")}, line ${P.line+1})`)};try{for await(const _ of(0,O.w7)(h))P.write(_);P.close();return void 0}catch(_){if(_ instanceof w||(0,O.Or)(_))return new A.HR(_.message);throw _}}function B(h,$){return h?.
children.find(d=>d.name===$)}function k(h){return h.replace(/[&<>"]/g,$=>`&#${$.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function I(h){return Object.entries(h).
map(([$,d])=>d===void 0?"":` ${$}="${k(String(d))}"`).join("")};const F="cmake-rig.";const R={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const f=["flakyFailure","rerunFailure"];function T({
index:h,count:$}){return`shard-${h}-of-${$}`}function y({name:h,outcome:$,reason:d,seconds:C,output:P,place:_,failedAttempts:D}){const G=q=>`<system-out>${k(q)}</system-out>`;const nt=$==="passed"?"fl\
akyFailure":"rerunFailure";const Z=q=>`<${nt}${I({message:q.reason,time:q.seconds})}>${G(q.output)}</${nt}>`;const at=R[$];const W=[...at?[`<${at}${I({message:d})}/>`]:[],...D.map(Z),G(P)];const z=I({
name:h,classname:h,time:Number(C.toFixed(3)),file:_?.file,line:_?.line});return`  <testcase${z}>
${W.map(q=>`    ${q}
`).join("")}  </testcase>
`}function g({split:h,commit:$,shard:d,gpus:C,seconds:P,errors:_,results:D}){const G=W=>D.filter(z=>z.outcome===W).length;const nt=I({name:T(d),tests:D.length,failures:G("failed"),errors:G("lost"),skipped:G(
"skipped"),time:D.reduce((W,z)=>W+z.seconds,0).toFixed(3)});const Z={split:h,commit:$,shard:d.index,shards:d.count,tests:D.length,gpus:C,seconds:P.toFixed(3)};const at=[...Object.entries(Z),..._.map(W=>[
"error",W])].map(([W,z])=>`    <property${I({name:F+W,value:z})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${nt}>
  <properties>
${at.join("")}  </properties>
${D.map(y).join("")}</testsuite>
`}function E(h,$){const d=Number(h.attributes.time);return{reason:$?.attributes.message??"",seconds:Number.isFinite(d)?d:0,output:B(h,"system-out")?.text??""}}function v(h){const{name:$="",status:d,file:C,
line:P}=h.attributes;const _=["failed","lost","skipped"].find(G=>B(h,R[G]));const D=h.children.filter(G=>f.includes(G.name));return{...E(h,_&&B(h,R[_])),name:$,outcome:_??(d==="disabled"||d==="notrun"?
"skipped":"passed"),failedAttempts:D.map(G=>E(G,G)),place:C===void 0?void 0:{file:C,line:Number(P)||void 0}}}async function x(h,$){const d=[];const C=await b(h,["testcase","property"],P=>{if(P.name===
"testcase")$(v(P));else d.push(P.attributes)});return C??(P=>d.flatMap(_=>_.name===F+P?_.value??"":[]))}async function J(h){const $=[];const d=await x(h,G=>$.push(G));if(d instanceof A.HR)return d;const C=G=>Number(
d(G)[0])||0;const[P,..._]=d("split");const D={index:C("shard"),count:C("shards")};if(!P||_.length>0||!(D.index>=1&&D.index<=D.count&&D.count<=M.b.shards)){return new A.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if($.length!==C("tests")){return new A.HR(`it has ${$.length} of its ${C("tests")} results, so it was changed after the run`)}return{split:P,shard:D,commit:d(
"commit")[0]??"",gpus:C("gpus"),seconds:C("seconds"),errors:d("error"),results:$}}}),3401:(function(et,V,u){u.d(V,{I:function(){return O}});var A=u(6760);var M=u.n(A);var K=u(3382);var m=u(1650);function O(p,w){
const b=M().resolve(p,w);if(m.aq.isFile(b))return[b];const B={absolute:true,dot:true,expandDirectories:false};const k=m.aq.isFolder(b)?(0,K.AZ)("**/*.xml",{...B,cwd:b}):(0,K.AZ)((0,m.sq)(w),{...B,cwd:p});
return k.map(I=>M().normalize(I)).sort()}}),415:(function(et,V,u){u.d(V,{C2:function(){return O},Mr:function(){return M},nG:function(){return m},pJ:function(){return p},s8:function(){return K}});var A=u(
968);function M(w,b,B){return{name:w,outcome:b,reason:B,seconds:0,output:"",failedAttempts:[]}}function K({outcome:w,failedAttempts:b}){return w==="passed"&&b.length>0}function m(w){return(0,A.$z)(w,({
name:b})=>b)}function O(w,b){return[...new Map([...m(w),...m(b)]).values()].flat()}function p(w){return w.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),4493:(function(et,V,u){
u.d(V,{D:function(){return w},H:function(){return k}});var A=u(6760);var M=u.n(A);var K=u(5481);var m=u(3342);var O=u(5324);var p=u(1650);function w(I){if(!p.aq.isFolder(I)){return new m.HR("the folde\
r does not exist. Configure and build first, or name another folder in build-dir")}if(p.aq.isFile(M().join(I,"CTestTestfile.cmake")))return void 0;return new m.HR("it has no tests. Configure a project\
 whose top CMakeLists.txt calls enable_testing()")}function b(I){const F=(0,K.I)(p.aq.read(M().join(I,"CMakeCache.txt"))??"");const R=/Multi-Config|Visual Studio|Xcode/.test(F.get("CMAKE_GENERATOR")??
"");return R?F.get("CMAKE_CONFIGURATION_TYPES")?.split(";")??[]:[]}async function B(I,F){const R=F.hasConfiguration?[]:b(I.build);const f=new Map;for(const E of R){const v=await I.list([...F.passed,"-\
C",E]);f.set(E,v instanceof m.HR?Infinity:v.filter(({program:x})=>!x).length)}const T=Math.min(...f.values());const[y,...g]=R.filter(E=>f.get(E)===T);if(y===void 0)return[];if(g.length===0)return["-C",
y];return new m.HR(`it is not clear which of ${(0,O.KE)([y,...g])} to test. Name one in ctest-args, as in "-C ${y}"`)}async function k(I,F){const R=await B(I,F);if(R instanceof m.HR)return R;const f=[
...F.passed,...R];const T=await I.list(f);if(T instanceof m.HR)return T;if(T.length===0){return new m.HR(`it has no tests${F.hasFilter?" that ctest-args selects":""}`)}if(F.needsEnabledTest&&T.every(({
isDisabled:y})=>y)){return new m.HR("all its tests are disabled")}return{tests:T,args:f,isFiltered:F.hasFilter,hasOwnSpec:F.hasSpec||await I.hasOwnSpec(T,f)}}}),6419:(function(et,V,u){u.d(V,{l:function(){
return R}});var A=u(3342);var M=u(5324);const K=[[/^(?:-I|--tests-information|-U$|--union|-F$)/,"it would override the choice of tests for the shard"],[/^--rerun-failed/,"cmake-rig's own option rerun-\
failed does that"],[/^(?:--test-dir|--preset)/,"build-dir names the build"],[/^(?:-N$|--show-only|--print-labels|--list-presets|--build-and-test|--help|--version)/,"it runs no tests"],[/^(?:-[DMST]|--(?:dashboard|script|test-model|test-action))/,
"cmake-rig does not run a dashboard"]];const m=/^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;const O=/^(?:-[REL]|-LE|-F[ASC]|--(?:tests|exclude|label)-regex|--label-exclude|--fixture-exclude-\w+)$/;
const p=/^(?:-[CW]|--(?:build-config|max-width|repeat(?:-until-fail)?|stop-time|test-load|timeout))$/;const w=/^(?:-Q|--quiet)$/;const b=/^(?:-VV?|--(?:extra-)?verbose)$/;const B=/^(?:--output-on-failure|--progress|--debug|--no-tests=.*)$/;
function k(f){return/^\d+$/.test(f??"")?Number(f)||Infinity:void 0}function I(f){const T=f.findLastIndex(y=>/^(?:-j\d*|--parallel(?:=\d+)?)$/.test(y));if(T<0)return void 0;return k(/\d+/.exec(f[T]??"")?.[0]??
f[T+1])??Infinity}function F(f){const T=f.at(-1)??"";if([m,O,p].some(y=>y.test(T))){return new A.HR(`${T} needs a value`)}for(const y of f.filter((g,E)=>O.test(f[E-1]??""))){try{new RegExp(y)}catch{return new A.
HR(`${(0,M.TL)(y)} is not a regular expression`)}}return void 0}function R(f,T,y){for(const[h,$]of K){const d=f.find(C=>h.test(C));if(d)return new A.HR(`${d} cannot be used, as ${$}`)}const g=f.flatMap(
h=>{const[,$="",d=""]=/^([^=]+)=(.*)$/.exec(h)??[];return m.test($)?[$,d]:h}).map((h,$,d)=>m.test(d[$-1]??"")?y(h):h);const E=F(g);if(E)return E;const v=h=>g.some($=>h.test($));const x=g.indexOf("--ou\
tput-junit");const J=g.findLast(h=>h.startsWith("--no-tests="))?.split("=")[1];return{passed:(x<0?g:g.toSpliced(x,2)).filter(h=>![w,b,B].some($=>$.test(h))),parallel:I(g),parallelLevel:k(T.CTEST_PARALLEL_LEVEL),
hasFilter:v(/^(?:-[REL]|--(?:tests|exclude|label)-)/),hasSpec:g.includes("--resource-spec-file"),hasConfiguration:v(/^(?:-C|--build-config)/),limitsLoad:v(/^--test-load/),verbosity:v(w)?"quiet":v(b)?"\
verbose":"normal",needsEnabledTest:(J??T.CTEST_NO_TESTS_ACTION)==="error",junitFile:x<0?void 0:g[x+1]}}}),5828:(function(et,V,u){u.d(V,{L:function(){return F}});var A=u(415);var M=u(2869);var K=u(5324);
var m=u(8850);const O=10;function p(R,f){return R.filter(T=>T.outcome===f)}function w({name:R,reason:f,output:T,place:y,failedAttempts:g}){const E=g.length>0?` ${g.length+1} times`:"";const v=`${R} fa\
iled${E}: ${f.replace(/\.$/,"")}.`;return(0,M.z3)("test-failed",v,{...y,test:R,output:(0,A.pJ)(T)})}function b({name:R,place:f,failedAttempts:T}){const{reason:y="",output:g=""}=T[0]??{};const E=`${R} \
passed only at attempt ${T.length+1}. At first it failed: ${y}.`;return(0,M.$e)("test-flaky",E,{...f,test:R,output:(0,A.pJ)(g)})}function B(R){if(R.length===0)return[];const f=(0,K.KE)(R.map(({name:T,
reason:y})=>`${T} (${y})`));return[(0,M.z3)("tests-lost",`There is no result for ${(0,K.hS)(R.length,"test")}: ${f}.`)]}function k(R){const f=(g,E)=>({title:g,columns:["Test","Why"],rows:p(R,E).map(({
name:v,reason:x})=>[v,x])});const T=R.filter(A.s8).map(({name:g,failedAttempts:E})=>[g,String(E.length+1)]);const y=R.filter(({outcome:g,seconds:E})=>g!=="skipped"&&E>0).sort((g,E)=>E.seconds-g.seconds).
slice(0,O).map(({name:g,seconds:E})=>[g,E.toFixed(2)]);return[f("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:T},{title:"Slowest tests",columns:["Test","Seconds"],rows:y},
f("Skipped tests","skipped")].filter(({rows:g})=>g.length>0)}function I(R){const f=y=>p(R,y).length;const T=R.filter(A.s8).length;return[`${f("passed")} passed${T>0?` (${T} of them flaky)`:""}`,`${f("\
failed")} failed`,`${f("skipped")} skipped`,...f("lost")>0?[`${f("lost")} without a result`]:[]].join(", ")}function F(R,f){return(0,m.EI)({diagnostics:[...B(p(f,"lost")),...p(f,"failed").map(w),...f.
filter(A.s8).map(b)],notes:[`${R}: ${I(f)}.`],listings:k(f)})}})};;
