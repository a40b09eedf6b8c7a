"use strict";exports.id=650;exports.ids=[650];exports.modules={5465:(function(ft,J,l){l.d(J,{L:function(){return P},U:function(){return H}});var I=l(6760);var j=l.n(I);var h=l(8211);var f=l(2869);var p=l(3342);var G=l(
8850);var N=l(1650);var w=l(8655);function P(b){const Y=(0,N.z3)(()=>{(0,w.hV)(j().dirname(b),{})});return Y instanceof p.HR?new p.g7([(0,f.z3)("write-failed",Y.about("junit-file"))]):void 0}function H(b,Y){
const _=(0,N.z3)(()=>{(0,w.hV)(j().dirname(b),{[j().basename(b)]:(0,h.aW)(Y)})});return _ instanceof p.HR?(0,G.EI)({diagnostics:[(0,f.z3)("write-failed",_.about("junit-file"))]}):(0,G.EI)({notes:[`JUn\
it report: ${b}`]})}}),9650:(function(ft,J,l){l.d(J,{prepareAndTest:function(){return vs}});var I=l(8211);var j=l(6760);var h=l.n(j);var f=l(3342);var p=l(1650);;const G=10;const N=16384;function w(s){
let t=Buffer.alloc(0);const e=n=>{const i=n.subarray(0,N-t.length);return t.length===0?i:Buffer.concat([t,i])};return n=>{let i=0;for(let r=n.indexOf(G);r>=0;r=n.indexOf(G,i)){const o=e(n.subarray(i,r)).
toString();t=t.subarray(0,0);i=r+1;s(o.endsWith("\r")?o.slice(0,-1):o)}t=e(n.subarray(i))}}var P=l(8655);var H=l(4923);;const b=["CTestCustom.cmake","CTestCustom.ctest"];function Y(s,t){return`cmake_p\
olicy(PUSH)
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
file(WRITE ${(0,H.ce)(s)} "")
foreach(name \${names})
  file(APPEND ${(0,H.ce)(s)} "set(\${name} [======[\${\${name}}]======])\\n")
endforeach()
rig_list_environment(names)
foreach(name \${names} \${rig_names_before})
  if(NOT DEFINED ENV{\${name}})
    file(APPEND ${(0,H.ce)(s)} "unset(ENV{\${name}})\\n")
  elseif(NOT "$ENV{\${name}}" STREQUAL "\${rig_before_\${name}}")
    file(APPEND ${(0,H.ce)(s)} "set(ENV{\${name}} [======[$ENV{\${name}}]======])\\n")
  endif()
endforeach()

file(LOCK ${(0,H.ce)(t)} RESULT_VARIABLE ignored)
foreach(command \${CTEST_CUSTOM_\${HOOK}})
  separate_arguments(words NATIVE_COMMAND "\${command}")
  execute_process(COMMAND \${words} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
`}var _=l(8137);;const E=[];function x({backtraceGraph:s},t){const e=[];for(let n=s?.nodes[t??-1];n?.line;n=s?.nodes[n.parent??-1]){if(/^(?:include|add_subdirectory)$/i.test(s?.commands[n.command??-1]??
""))break;e.unshift({file:s?.files[n.file]??"",line:n.line})}return e}function K(s){const[,t,e]=/^(.+):(\d+)$/.exec(s??"")??[];return t?[{file:t,line:Number(e)}]:[]}function y(s){let t;try{const e=s.search(
/^\{\s*"backtraceGraph"/m);t=JSON.parse(s.slice(Math.max(0,e)))}catch{return new f.HR("ctest did not list the tests as JSON")}return(t.tests??[]).map(({name:e,command:n,backtrace:i,properties:r=[]})=>{
const o={};for(const a of r)o[a.name]=a.value;const c=o;return{name:e,program:n?.[0],directory:c.WORKING_DIRECTORY,labels:c.LABELS??E,environment:c.ENVIRONMENT??E,timeout:c.TIMEOUT===0?void 0:c.TIMEOUT,
isDisabled:c.DISABLED??false,processors:c.PROCESSORS??1,hasAffinity:c.PROCESSOR_AFFINITY??false,rowGpus:c.MEASUREMENT?.find(({measurement:a})=>a===_.$)?.value,resourceGroups:(c.RESOURCE_GROUPS??[]).map(
({requirements:a})=>a.map(u=>({type:u[".type"],slots:u.slots}))),depends:c.DEPENDS??E,setsUp:c.FIXTURES_SETUP??E,cleansUp:c.FIXTURES_CLEANUP??E,requires:c.FIXTURES_REQUIRED??E,declaration:()=>[...K(c.
DEF_SOURCE_LINE),...x(t,i)]}})};const v=s=>(0,H.ce)(s).replaceAll("@","\\@");const z=s=>v((0,p.sq)(s));const rt=s=>Buffer.from(s).toString("hex");const At=`function(rig_define_call name code count)
  math(EXPR last "\${count} - 1")
  foreach(index RANGE 1 \${last})
    string(APPEND code " \\"\\\${ARGV\${index}}\\"")
  endforeach()
  cmake_language(EVAL CODE "macro(\${name})\\n\${code})\\nendmacro()")
endfunction()
`;const R=`function(add_test)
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
`;const S=`function(set_tests_properties)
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
`;function O({build:s,lockFile:t,ownSpecMark:e},n){return`cmake_policy(PUSH)
cmake_policy(VERSION 3.20)
${n}cmake_policy(POP)
file(LOCK ${z(t)} RESULT_VARIABLE rig_ignored)
subdirs(${z(s)})
file(LOCK ${z(t)} RELEASE RESULT_VARIABLE rig_ignored)
if(CTEST_RESOURCE_SPEC_FILE)
  get_filename_component(CTEST_RESOURCE_SPEC_FILE "\${CTEST_RESOURCE_SPEC_FILE}" ABSOLUTE BASE_DIR ${z(s)})
  file(TOUCH ${z(e)})
endif()
`}function M(s){return O(s,"")}function A(s){return O(s,`function(add_test)
endfunction()
function(set_tests_properties)
  if("GENERATED_RESOURCE_SPEC_FILE" IN_LIST ARGV)
    file(TOUCH ${z(s.ownSpecMark)})
  endif()
endfunction()
`)}function g(s,{launcher:t,bookings:e,leftOut:n,replacesGroups:i,isolatesOthers:r}){const o=[`set(rig_isolates_others ${r?"ON":"OFF"})
`,`set(rig_launcher ${v(t.map(v).join(" "))})
`,...n.map(d=>`set(rig_out_${rt(d)} 1)
`),...e.map(({name:d,launcherArgs:C,program:$})=>{const T=`set(rig_in_${rt(d)} "${C.join(";")}")
`;return $===void 0?T:`${T}set(rig_program_${rt(d)} ${v($)})
`})];const c=i?"_set_tests_properties":"set_tests_properties";const a=e.flatMap(({name:d,properties:C})=>{const $=Object.entries(C).map(([T,D])=>`${T} "${D}"`);return $.length>0?`${c}(${v(d)} PROPERTI\
ES ${$.join(" ")})
`:[]});const u=o.join("")+At+R+(i?S:"");return O(s,u)+a.join("")};const U="CTestTestfile.cmake";const L="hooks.cmake";class Z{ctest;build;folder;limitsLoad;supervisor;paths;constructor(t,e,n,i,r){this.
ctest=t;this.build=e;this.folder=n;this.limitsLoad=i;this.supervisor=r;this.paths={build:e,lockFile:h().join(h().dirname(n),"lock"),ownSpecMark:h().join(n,"has-own-spec")}}static create(t,e,n){const i=o=>h().
join(e,o);const r=p.aq.read(i("CTestConfiguration.ini"))??p.aq.read(i("DartConfiguration.tcl"));return(0,p.z3)(()=>{(0,P.hV)(i("Testing/Temporary"),{});const o=(0,P.QD)(i("Testing/cmake-rig"),"run-");
if(r!==void 0){(0,P.hV)(o,{"DartConfiguration.tcl":`${r}
BuildDirectory: ${(0,p.sq)(o)}
`})}return new Z(t,e,o,/^TestLoad:.*[1-9]/m.test(r??""),n)})}isCancelled(){return this.supervisor.cancelledBy!==void 0}write(t){return(0,p.z3)(()=>{(0,P.hV)(this.folder,t);return void 0})}async runHook(t,e){
if(!b.some(u=>p.aq.isFile(h().join(this.build,u))))return void 0;const n=(0,p.sq)(h().join(this.folder,"CTestCustom.cmake"));const i=this.write({[L]:Y(n,(0,p.sq)(this.paths.lockFile))});if(i)return i;
const r=h().join(h().dirname(p.aq.realPath(this.ctest)),"cmake");const o=[`-DHOOK=${t}`,"-P",h().join(this.folder,L)];const c={cwd:this.build,onStdout:w(e),onStderr:w(e)};const{status:a}=await this.supervisor.
run(r,o,c);return a===0?void 0:new f.HR(`its CTestCustom file, or a command of CTEST_CUSTOM_${t}, failed`)}list(t){return this.listWith(M(this.paths),t)}async hasOwnSpec(t,e){const n=this.paths.ownSpecMark;
if(!t.some(({resourceGroups:i})=>i.length>0))return false;if(!p.aq.exists(n))await this.listWith(A(this.paths),e);return p.aq.exists(n)}async run(t,e,n,i){const r={cwd:this.folder,onStdout:w(n),onStderr:w(
i)};return this.write({[U]:g(this.paths,t)})??this.supervisor.run(this.ctest,e,r)}close(t){const e=h().join(h().dirname(this.folder),t);(0,p.CD)(()=>{(0,P.v$)(e);(0,P.W)(this.folder,e)});(0,P.v$)(this.
folder)}async listWith(t,e){const n=this.write({[U]:t});if(n)return n;const[i,r]=[[],[]];const o=await this.supervisor.run(this.ctest,["--show-only=json-v1",...e],{cwd:this.folder,onStdout:a=>i.push(a),
onStderr:a=>r.push(a)});if(o.status===0)return y(Buffer.concat(i).toString());const c=(Buffer.concat(r).toString()||o.stderr).trim().replace(/\s+/g," ");return new f.HR(`ctest cannot list the tests: ${c.
replace(/\.$/,"")}`)}}var k=l(5324);;function X(s){if(!p.aq.isFolder(s)){return new f.HR("the folder does not exist. Configure and build first")}if(p.aq.isFile(h().join(s,"CTestTestfile.cmake")))return void 0;
return new f.HR("it has no tests. Configure a project whose top CMakeLists.txt calls enable_testing()")}function q(s){const t=p.aq.read(h().join(s,"CMakeCache.txt"))??"";const e=/^CMAKE_GENERATOR:\w+=(?:.*Multi-Config|Visual Studio|Xcode)/m.
test(t);return(e?/^CMAKE_CONFIGURATION_TYPES:\w+=(.+)/m.exec(t)?.[1]?.split(";"):void 0)??[]}async function wt(s,t){const e=t.hasConfiguration?[]:q(s.build);const n=new Map;for(const c of e){const a=await s.
list([...t.passed,"-C",c]);n.set(c,a instanceof f.HR?Infinity:a.filter(({program:u})=>!u).length)}const i=Math.min(...n.values());const[r,...o]=e.filter(c=>n.get(c)===i);if(r===void 0)return[];if(o.length===
0)return["-C",r];return new f.HR(`it is not clear which of ${(0,k.KE)([r,...o])} to test. Name one in ctest-args, as in "-C ${r}"`)}async function tt(s,t){const e=await wt(s,t);if(e instanceof f.HR)return e;
const n=[...t.passed,...e];const i=await s.list(n);if(i instanceof f.HR)return i;if(i.length===0){return new f.HR(`it has no tests${t.hasFilter?" that ctest-args selects":""}`)}if(t.needsEnabledTest&&
i.every(({isDisabled:r})=>r)){return new f.HR("all its tests are disabled")}return{tests:i,args:n,isFiltered:t.hasFilter,hasOwnSpec:t.hasSpec||await s.hasOwnSpec(i,n)}}var V=l(2869);var dt=l(8850);var Mt=l(
6906);var bt=l(7598);var xt=l(3059);;const mt=process.platform!=="win32";const Dt=["SIGINT","SIGTERM","SIGHUP"];const Ft=2e3;function Et(s,t){(0,p.CD)(()=>process.kill(s,t))}class le{variables;cancelledBy;mark=`\
CMAKE_RIG_RUN_${(0,bt.randomBytes)(6).toString("hex").toUpperCase()}`;stopCurrent;constructor(t){this.variables=t;for(const e of Dt)process.on(e,this.cancel)}async run(t,e,{cwd:n,onStdout:i,onStderr:r}){
if(this.cancelledBy)return(0,xt.M)("the run was cancelled");const o={...this.variables,[this.mark]:"1"};const{child:c,finished:a}=(0,xt.n)(t,e,{cwd:n,env:o,stdio:["ignore","pipe","pipe"],detached:mt});
if(c?.pid===void 0)return a;c.stdout?.on("data",i);c.stderr?.on("data",r);const u=mt?-c.pid:c.pid;let d;this.stopCurrent=()=>{Et(u,"SIGTERM");d??=setTimeout(()=>{Et(u,"SIGKILL");c.stdout?.destroy();c.
stderr?.destroy()},Ft)};const C=await a;this.stopCurrent=void 0;if(d&&mt)await fe(u);clearTimeout(d);if(mt)Et(u,"SIGKILL");return C}close(){for(const t of Dt)process.off(t,this.cancel);for(const t of p.
aq.list("/proc").filter(e=>/^\d+$/.test(e))){if(p.aq.read(`/proc/${t}/environ`)?.includes(`${this.mark}=`)){Et(Number(t),"SIGKILL")}}}cancel=t=>{this.cancelledBy=t;this.stopCurrent?.()}}async function fe(s){
const t=Date.now()+Ft;while(Date.now()<t&&(0,p.CD)(()=>process.kill(s,0))){await new Promise(e=>setTimeout(e,20))}}var Gt=l(6010);var kt=l(5465);var de=l(8161);var pe=l.n(de);var et=l(968);;const $t="\
-1";var jt=l(8376);var he=l(6092);;const Ht="gpus.log";function ge({ids:s,mask:t,innerMasks:e},n){const i=s.map((r,o)=>`    ${o}) rig_mask=$rig_mask,${(0,jt.ZL)(r)} ;;`);return`rig_test=$1 rig_use=$2 \
rig_program=$3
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
  rig_mask=\${rig_mask:-,${$t}} rig_inner=\${rig_inner:-,${$t}}
  export ${t}="\${rig_mask#,}"${e.map(r=>` ${r}="\${rig_inner#,}"`).join("")}
fi
echo "$rig_test \${rig_positions#,}" >> ${(0,jt.ZL)(n)}
case $rig_program in */*) ;; *) [ ! -f "$rig_program" ] || rig_program=./$rig_program ;; esac
[ -z "$BASH_VERSION" ] || shopt -s execfail
trap 'kill -KILL $$' EXIT
exec "$rig_program" "$@"
`}function me({ids:s,mask:t,innerMasks:e},n){return`const fs = require('node:fs')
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
  env[mask] = positions.map((position) => ids[position]).join() || '${$t}'
  for (const name of innerMasks) env[name] = [...positions.keys()].join() || '${$t}'
}
fs.appendFileSync(log, test + ' ' + positions.join() + '\\n')
const file = fs.existsSync(program) ? require('node:path').resolve(program) : program
const { status, error } = require('node:child_process').spawnSync(file, args, { stdio: 'inherit' })
if (error) console.error(error.message)
if (status === null && process.platform !== 'win32') process.kill(process.pid, 'SIGKILL')
process.exit(status ?? 0xc0000005)
`}function Ee(s,t){if(s.platform!=="linux")return void 0;const e=r=>!he.nN.test(r);const n=Object.keys(s.variables).some(e)||t.some(({environment:r})=>r.some(o=>e(o.replace(/=[^]*/,""))));const i=(0,Mt.
K7)(s,n?"bash":"sh");return i===void 0?void 0:[i,...n?["-p"]:[]]}function $e(s,t,e,n){const i=Ee(t,n);const[r,o]=i?["launch.sh",ge]:["launch.cjs",me];return{files:{[r]:o(e,h().join(s,Ht))},command:[...i??
[process.execPath],h().join(s,r)]}}function _e(s){const t=new Map;for(const[,e,n=""]of s.matchAll(/^(\d+) ([\d,]+)$/gm)){const i=t.get(Number(e))??[];i.push(n.split(",").map(Number));t.set(Number(e),i)}
return t}var Bt=l(7975);;class Re{limit;lines=[];length=0;constructor(t){this.limit=t}add(t){this.lines.push(t);this.length+=t.length+1;if(this.length>2*this.limit){this.lines=[this.last(this.limit)];
this.length=this.limit}}last(t){return Buffer.from(this.lines.join("\n").slice(-t)).toString()}};const pt={ofFailure:1e5,ofAllFailures:2e7,afterThat:3e3,ofOthers:1e3};const Te=/^(\d+): /;const Se=/^ +Start +(\d+): ([^]*)$/;
const Oe=/^[\d /]*Test +#(\d+): ([^]*)$/;const Nt=/ +(\d+\.\d+) sec$/;const Ce=/^ ?\.*([^*]*?)(?: {3}(Passed)|\*\*\*)([^]*)$/;const Vt="Not Run";const Ae=/\*\*\*Not Run +[\d.]+ sec$/;const we=/^(?:Unable to find|Failed to change|Process not started|Insufficient resources|Test not available)/;
const _t=()=>performance.now()/1e3;function Me(s){const[,t="",e,n=s]=Ce.exec(s)??[];if(e)return{outcome:"passed",reason:""};if(n.startsWith("Skipped"))return{outcome:"skipped",reason:"It skipped itsel\
f"};if(n.includes("(Disabled)"))return{outcome:"skipped",reason:"Disabled"};const i=`${n} ${t}`.replace(/^Failed +(?=\S)/,"").replace(/\s+/g," ").trim();return{outcome:"failed",reason:i==="Failed"?"it\
s exit status is wrong":i}}class Ne{verbosity;print;finished=[];running=new Map;obstacles=[];latest;starting;unfinishedResult="";room=pt.ofAllFailures;constructor(t,e){this.verbosity=t;this.print=e}onLine=t=>{
if(this.verbosity==="verbose")this.print(`${t}
`);const e=this.unfinishedResult?null:Te.exec(t);if(e)this.readOutput(Number(e[1]),t.slice(e[0].length));else this.readOwnLine(this.unfinishedResult+(0,Bt.stripVTControlCharacters)(t))};onError=t=>{if(we.
test(t))this.obstacles.push(t.replace(/:$/,""));if(!/^(?:Errors while running|Output from these|Use "--rerun|No tests were found)/.test(t)){this.print(`${t}
`)}};executions(){const t=({reason:r})=>r===Vt;const e=this.finished.filter(t).length===this.obstacles.length?this.obstacles.toReversed():[];const n=[...this.running].map(([r,o])=>this.executionOf(r,o,
{outcome:"lost",reason:"it was still running"},_t()-o.start));const i=this.finished.map(r=>t(r)?{...r,reason:e.pop()??Vt}:r);return[...i,...n]}readOutput(t,e){const n=this.running.get(t);if(n?.hasRun)
n.output.add(e);else if(n&&e.startsWith("Test command:"))this.starting=t;else if(n&&e.startsWith("Test timeout computed to be:")){n.hasRun=true;this.starting=void 0}}readOwnLine(t){const[e,n]=[Se.exec(
t),Oe.exec(t)];if(this.starting!==void 0&&(e??n)){if(Number(n?.[1])!==this.starting||!Ae.test(t))return;this.starting=void 0}if(e){this.latest={name:e[2]??"",start:_t(),output:new Re(pt.ofFailure),hasRun:false};
this.running.set(Number(e[1]),this.latest);this.show(t)}else if(n){this.unfinishedResult=Nt.test(t)?"":`${t}
`;if(!this.unfinishedResult)this.readResult(Number(n[1]),n[2]??"",t)}else if(t.startsWith("Failed test dependencies:")&&this.latest){this.latest.obstacle=`the setup of its fixture failed (${t.replace(
/.*?: /,"")})`}}readResult(t,e,n){const i=this.running.get(t);if(!i)return;this.running.delete(t);const r=e.startsWith(i.name)?e.slice(i.name.length):e;const{outcome:o,reason:c}=Me(r.replace(Nt,""));const a=Number(
Nt.exec(e)?.[1]);const u=this.executionOf(t,i,{outcome:o,reason:i.obstacle??c},a);this.finished.push(u);this.show(o==="failed"&&u.output?`${n}
${u.output}`:n)}executionOf(t,e,n,i){const r=n.outcome==="failed"||n.outcome==="lost";const o=r?this.room>0?pt.ofFailure:pt.afterThat:pt.ofOthers;const c=(0,Bt.stripVTControlCharacters)(e.output.last(
o));if(r)this.room-=c.length;const{name:a,start:u,hasRun:d}=e;return{number:t,name:a,...n,seconds:i,output:c,hasRun:d,start:u,end:_t()}}show(t){if(this.verbosity==="normal")this.print(`${t}
`)}}var st=l(415);;const ve=1e5;function Ue(s){const t=[...(0,et.$z)(s,({number:e})=>e)].sort(([e],[n])=>e-n);return t.flatMap(([,e])=>e.slice(-1).map(({name:n,outcome:i,reason:r,seconds:o,output:c})=>{
const a=e.slice(0,-1).filter(u=>u.outcome==="failed");return{name:n,outcome:i,reason:r,seconds:o,output:c,failedAttempts:a}}))}function Ie(s,t){const e=(0,st.nG)(t);return[...s].flatMap(({name:n,tests:i})=>i.
slice(e.get(n)?.length??0).map(()=>(0,st.Mr)(n,"lost","it never started")))}function Pe({status:s,stderr:t},e){if(s===void 0)return new f.HR(t);const n=s===0||e.some(({outcome:i})=>i==="failed");return n?
void 0:new f.HR(`it ended with status ${s}`)}class Le{setup;began=_t();executions=[];constructor(t){this.setup=t}async run({planned:t,allowed:e},n=ve){const{stage:i,all:r,schedule:o,verbosity:c,print:a}=this.
setup;if(t.size===0)return{results:[],started:new Set,failure:void 0};const u={...o,bookings:r.flatMap((F,Q)=>e.has(F)?this.book(F,Q):[]),leftOut:r.filter(F=>!e.has(F)).map(({name:F})=>F)};const d=String(
Math.min(o.jobs,n));const C=[...this.setup.args,...o.args,"--verbose","--no-tests=ignore","-j",d];const $=new Ne(c,a);const T=i.write(o.files)??await i.run(u,C,$.onLine,$.onError);const D=$.executions();
for(const F of D)this.executions.push(F);const W=Ue(D);return{results:[...W,...Ie(t,W)],started:new Set(D.filter(({hasRun:F})=>F).map(({name:F})=>F)),failure:T instanceof f.HR?T:Pe(T,W)}}seconds(){return this.
executions.reduce((t,{end:e})=>Math.max(t,e-this.began),0)}gpuUses(){const{stage:t,all:e,gpus:n}=this.setup;const i=_e(p.aq.read(h().join(t.folder,Ht))??"");const r=new Map(e.map(({name:c,need:a},u)=>[
c,{need:a,starts:i.get(u)}]));const o=[...Array(n).keys()];return this.executions.filter(({hasRun:c})=>c).sort((c,a)=>c.start-a.start).flatMap(({name:c,start:a,end:u,outcome:d})=>{const{need:C="all",starts:$}=r.
get(c)??{};const T=C==="all"?1:Math.min(1,C);const D={test:c,share:T,start:a-this.began,seconds:u-a,hasFailed:d==="failed"};return(C==="all"?o:$?.shift()??[]).map(W=>({...D,gpu:W}))})}book(t,e){const{
schedule:n,portOf:i}=this.setup;const r={...n.book(t,e),name:t.name};const o=t.tests.some(({environment:c})=>c.some(a=>a.startsWith("MASTER_PORT=")));if(!i||o||n.jobs===1)return r;return{...r,properties:{
...r.properties,ENVIRONMENT:`MASTER_PORT=${i(e)}`}}}};const vt=100;const Rt=({outcome:s})=>s==="failed";function ye(s,t,e){if(!t||t.outcome==="lost"||!(Rt(s)||Rt(t))){return s}const n=[...s.failedAttempts,
...Rt(s)&&e?[s]:[]];if(t.outcome==="skipped"&&n.length>0)return s;return{...t,failedAttempts:[...n,...t.failedAttempts]}}function be(s,t){const e=(0,st.nG)(t.results);const n=[...(0,st.nG)(s.results)].
flatMap(([i,r])=>{const o=e.get(i)??[];const c=r.length===1||o.every(({outcome:a})=>a==="passed");return c?r.map((a,u)=>ye(a,o[u],s.started.has(i))):r});return{results:n,started:t.started,failure:t.failure}}
async function xe(s,t,e,n,i){let r=await s.run(t);for(let o=1;o<=n&&!r.failure;o++){const c=new Set(r.results.filter(Rt).map(({name:$})=>$));const a=[...t.allowed].filter(({name:$})=>c.has($));const u=(0,
k.hS)(a.length,"failed test");if(a.length>vt){i(`${u} are too many for retries. The most is ${vt}.`)}if(a.length===0||a.length>vt)break;i(`Retry ${o} of ${n}, for ${u}:`);const d=e.withFixturesAround(
e.withOneUser(a,t.planned));const C=new Set([...d].filter($=>t.allowed.has($)));r=be(r,await s.run({planned:C,allowed:C},1))}return r};const De=/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=(?:-1)?$/;function Ut({
resourceGroups:s}){return s.flatMap(t=>t.filter(({type:e})=>e.includes("gpu")))}function Kt({name:s,label:t},e){return(!s||s.test(e.name))&&(!t||e.labels.some(n=>t.test(n)))}function Fe(s,t){const e=s.
rowGpus===void 0?void 0:_.z.parse(s.rowGpus);if(e!==void 0&&!(e instanceof f.HR))return e;const{length:n}=Ut(s);if(n>0)return n;if(s.environment.some(i=>De.test(i)))return 0;return t.find(i=>Kt(i,s))?.
gpus}function Ge(s,t){return s==="all"||t==="all"?"all":Math.max(s,t)}function ke(s,t,e){const n=[...(0,et.$z)(s,({name:i})=>i)].map(([i,r])=>{const o=r.map(a=>Fe(a,t));const c=o.map(a=>a??e).reduce(Ge);
return{name:i,tests:r,need:c,isDeclared:e!=="all"||o.includes(c)}});return n.sort((i,r)=>(0,et.n6)(i.name,r.name))}function It({tests:s}){return s.some(({isDisabled:t})=>!t)}function Wt({need:s,isDeclared:t},e){
return s==="all"?e>0||!t:s<=e};const Tt=1e3;const zt="resources.json";const je=1e9;const Xt={launcher:[],args:[],files:{},replacesGroups:false,isolatesOthers:false};const St=s=>({launcherArgs:[],program:void 0,
properties:s});function Jt(s,t){return{...Xt,jobs:s,book:e=>St(s>1?{COST:t(e)}:{})}}function He({cores:s,narrowing:t},e,n){const i=({need:a,tests:u})=>a!==0&&u.some(d=>Ut(d).length===0);const r=t.ids.
length;const o=e.parallel??e.parallelLevel;const c=r>0||o===void 0;return{...Xt,isolatesOthers:c,jobs:o??Math.max(s,8*r),book:a=>St({COST:n(a),...c&&i(a)?{RUN_SERIAL:"ON"}:{}})}}function Be(s,t){const e={
gpus:Array.from({length:s},(n,i)=>({id:String(i),slots:Tt})),cpus:[{id:"0",slots:t}]};return JSON.stringify({version:{major:1,minor:0},local:[e]})}function Yt(s){return Math.ceil(s*Tt-1e-6)}function Ve({
need:s,tests:t}){if(s==="all")return"keep";const[e]=t.map(Ut).find(({length:n})=>n>1&&n===s)??[];return e?`${e.type}:${e.type.toUpperCase()}:${e.slots}`:"mask"}function Ke({all:s,seconds:t,limitsLoad:e},n,i,r){
const o=n.narrowing.ids.length;const c=Math.min(n.cores,i.parallelLevel??Infinity);const a=s.flatMap(({tests:m})=>m);const u=$e(r,n.machine,n.narrowing,a);const d=m=>m==="all"?o:m;const C=i.parallel===
void 0&&!e&&!a.some(({hasAffinity:m})=>m);const $=a.reduce((m,B)=>B.hasAffinity?Math.max(m,B.processors):m,1);function T(m){const B=d(m.need);const[nt,ot]=[Math.ceil(B),Yt(Math.min(1,B))];const lt=Math.
max(...m.tests.map(ct=>ct.processors));const at=m.tests.some(({hasAffinity:ct})=>ct);return{RESOURCE_GROUPS:B===0?`cpus:${Math.min(c,lt)}`:`${nt},gpus:${ot}`,COST:B===o&&o>1?je:t(m)*(B||1),...at?{}:{PROCESSORS:C&&
B>0?nt*ot:1}}}const D=(0,et.Am)(s.map(({need:m})=>d(m)));const W=m=>m<1?o*Math.floor(Tt/Yt(m)):Math.floor(o/m);const F=C?o*Tt:Math.max(1,...D.filter(Boolean).map(W));const Q=F+(D.includes(0)?c:0);return{
jobs:Math.min(i.parallel??Infinity,Q*$),args:["--resource-spec-file",h().join(r,zt)],files:{...u.files,[zt]:Be(o,c)},launcher:u.command,replacesGroups:true,isolatesOthers:true,book(m,B){if(!It(m))return St(
{});const[nt,...ot]=(0,et.Am)(m.tests.map(at=>at.program));const lt=m.tests.some(({depends:at})=>at.length>0);if(nt===void 0&&ot.length===0&&!lt){return St(T(m))}return{launcherArgs:[String(B),Ve(m)],
program:ot.length===0?nt:void 0,properties:T(m)}}}}function We(s,t,e,n){const{all:i,hasOwnSpec:r,seconds:o}=s;if(r)return He(t,e,o);if(t.narrowing.ids.length===0){return Jt(e.parallel??e.parallelLevel??
1,o)}if(i.every(({need:c})=>c==="all"))return Jt(1,o);return Ke(s,t,e,n)};const ze=.01;const Xe=.1;function Je(s){return Float64Array.from(s).sort()[s.length>>1]??1}function Qt(s,{seconds:t}){const e=s.
some(({name:r})=>t.has(r));const n=({name:r,tests:o})=>e?t.get(r):o[0]?.timeout;const i=Je(s.map(n).filter(r=>r!==void 0));return r=>Math.max(ze,(r.tests.length>1&&!e?void 0:n(r))??i)}function Ye(s,t){
const e=Qt(s,t);const n=s.reduce((i,{need:r})=>r==="all"?i:Math.max(i,r),Math.max(1,t.gpus));return i=>e(i)*i.tests.length*(i.need==="all"?n:i.need||Xe)}function Qe(s,t,e){const n=s.map(r=>({members:r,
weight:r.reduce((o,c)=>o+e(c),0)})).sort((r,o)=>o.weight-r.weight);const i=Array.from({length:t},()=>({tests:[],weight:0}));for(const{members:r,weight:o}of n){const c=i.reduce((a,u)=>u.weight<a.weight?
u:a);for(const a of r)c.tests.push(a);c.weight+=o}return i.map(({tests:r})=>r)}function Ze(s,t){const e=new Map;t.forEach((i,r)=>{for(const o of i)e.set(o,r)});const n=s.map(i=>`${i.name}\0${i.tests.length}\
\0${e.get(i)??"shared"}\0`);return(0,bt.createHash)("sha256").update(n.join("")).digest("hex").slice(0,16)};function Zt({gpus:s,vendor:t}){const e=s.filter(({isSolitary:n})=>!n);return{...t?.masks??{mask:"",
innerMasks:[]},ids:[...e,...s.filter(({isSolitary:n})=>n)].map(({id:n})=>n),together:e.length||Math.min(1,s.length),canShare:!s.some(({isExclusive:n})=>n)}}function Ls(s){const{ids:t,together:e,mask:n,
innerMasks:i}=Zt(s);if(t.length===0||s.leftOut.length===0&&e===t.length)return{};const r=t.slice(0,e);const o=i.map(c=>[c,[...r.keys()].join()]);return Object.fromEntries([[n,r.join()],...o])}var qe=l(
5828);var ts=l(1935);var es=l(6021);var ss=l(7033);var ns=l(1266);;function is(s){const t=(0,et.RZ)(()=>{const e=new ns.c(s);const n=(0,ss.$P)(s.tree).tables.flatMap(i=>e.get(i)??[]);return(0,et.$z)(n.
flatMap(i=>i.tests.map(r=>({table:i,test:r}))),({test:i})=>i.name)});return({name:e,declaration:n})=>{const i=n().map(({file:c,line:a})=>({file:(0,es.tc)(s,c),line:a})).filter(({file:c})=>!(0,p.dr)(c));
const r=t().get(e)??[];const o=r.find(({table:c})=>i.length===0||i.some(({file:a})=>a===c.outputFile));return o?o.table.placeOf(o.test):i[0]}}function rs(s,t,e){const n=is(s);const i=new Map(t.map(({name:r,
tests:o})=>[r,o.values()]));return e.map(r=>{const o=i.get(r.name)?.next().value;return o&&(r.outcome==="failed"||(0,st.s8)(r))?{...r,place:n(o)}:r})};function qt({need:s}){return`needs ${s==="all"||s<
1?"a GPU":(0,k.hS)(s,"GPU")}`}function os(s,t,e){const n=[...t.withAllTheyNeed(s)];const i=new Set(n.filter(a=>It(a)&&!Wt(a,e)));const r=t.withTheirUsers([...i]);const o=a=>!r.has(a);const c=s.filter(
o);return{planned:new Set([...t.withFixtures(c)].filter(o)),allowed:new Set([...t.withAllTheyNeed(c)].filter(o)),skipped:n.filter(a=>r.has(a)).flatMap(a=>{const u=i.has(a)?qt(a):"needs a fixture whose\
 setup needs more GPUs";return a.tests.map(()=>(0,st.Mr)(a.name,"skipped",u))})}}function as(s,t){const e=s.filter(n=>It(n)&&n.need!==0&&(n.isDeclared||t>0));return e.some(n=>Wt(n,t))?[]:e.map(n=>`${n.
name} (${qt(n)})`)};const Ot=(s,t)=>s.tests.length===1&&s.tests[0]?t(s.tests[0]):s.tests.flatMap(t);const ht=s=>Ot(s,({requires:t,isDisabled:e})=>e?[]:t);const te=s=>Ot(s,({setsUp:t})=>t);const ee=s=>Ot(
s,({cleansUp:t})=>t);const gt=s=>[...te(s),...ee(s)];function ut(s,t){const e=new Set(s);for(const n of e)for(const i of t(n))e.add(i);return e}function Pt(s,t){const e=(0,et.$z)(s.flatMap(n=>t(n).map(
i=>({fixture:i,test:n}))),({fixture:n})=>n);return n=>e.get(n)?.map(({test:i})=>i)??[]}class cs{all;byName;providersOf;shared;constructor(t){this.all=t;this.byName=new Map(t.map(n=>[n.name,n]));this.providersOf=
Pt(t,gt);const e=this.withFixtures(t.filter(n=>gt(n).length===0));this.shared=new Set([...e].filter(n=>gt(n).length>0))}withFixtures(t){return ut(t,e=>ht(e).flatMap(this.providersOf))}withFixturesAround(t){
return ut(t,e=>this.fixtureTestsOf(e))}withAllTheyNeed(t){return ut(t,e=>[...this.fixtureTestsOf(e),...this.dependenciesOf(e)])}withTheirUsers(t){const e=Pt(t.length>0?this.all:[],ht);return ut(t,n=>te(
n).flatMap(e))}withOneUser(t,e){const n=Pt([...t,...e],ht);return[...ut(t,i=>gt(i).flatMap(r=>n(r)[0]??[]))]}sets(){const t=this.all.filter(r=>!this.shared.has(r));const e=t.flatMap(r=>[...this.dependenciesOf(
r),...this.fixtureTestsOf(r)].filter(o=>!this.shared.has(o)).flatMap(o=>[[r,o],[o,r]]));const n=(0,et.$z)(e,([r])=>r);const i=new Set;return t.flatMap(r=>{if(i.has(r))return[];const o=[...ut([r],c=>n.
get(c)?.map(([,a])=>a)??[])];for(const c of o)i.add(c);return[o]})}fixtureTestsOf(t){return[...ht(t),...gt(t)].flatMap(this.providersOf)}dependenciesOf(t){const e=ee(t);return Ot(t,({depends:n})=>n).flatMap(
n=>this.byName.get(n)??[]).filter(n=>!ht(n).some(i=>e.includes(i)))}};function us({config:s,configFile:t},{tests:e,isFiltered:n}){return s["test-gpus"].flatMap((i,r)=>{if(n||e.some(a=>Kt(i,a)))return[];
const o=["name","label"].flatMap(a=>i[a]?`${a}: ${i[a].source}`:[]);const c=`Rule ${r+1} of test-gpus (${o.join(", ")}) matches none of the ${(0,k.hS)(e.length,"test")}.`;return(0,V.$e)("unused-rule",
c,{file:t})})}function ls(s,t){const e=s===0?"No GPU is visible":`This runner has only ${(0,k.hS)(s,"GPU")}`;const n="Run on a machine that has enough, or leave those tests out with ctest-args or thei\
r arch.";return(0,V.z3)("too-few-gpus",`${e}, so no test that needs GPUs can run: ${(0,k.KE)(t,5)}.`,{hint:n})}function fs({junitFile:s}){const t=`rerun-failed cannot complete ${s}: it is the report o\
f another shard, or of other tests.`;const e="Use the shard, ctest-args, gpus-per-test and timings of that run, or run all tests again.";return(0,V.z3)("bad-report",t,{hint:e})}function ds({results:s},t,e){
const[n,i]=[(0,st.nG)(s),new Set(e)];return t.filter(r=>n.get(r.name)?.some(({outcome:o})=>o!=="passed"&&(o!=="skipped"||i.has(r))))}function ps(s,t,e,n){const{shard:i,"gpus-per-test":r}=s.settings;const o=e.
hasOwnSpec?Infinity:n;const c=ke(e.tests,s.config["test-gpus"],r);const a=as(c,o);if(a.length>0)return new f.g7([ls(o,a)]);const u=new cs(c);const d=Qe(u.sets(),i.count,Ye(c,t.timings));const C=Ze(c,d);
let $=d[i.index-1]??[];const{earlier:T}=t;if(T){const Q=T.split===C&&T.shard.index===i.index&&T.shard.count===i.count;if(!Q)return new f.g7([fs(t)]);if(T.errors.length===0){$=u.withOneUser(ds(T,c,$),u.
withFixtures($))}}const D=os($,u,o);const W=(0,k.KE)(D.skipped.map(({name:Q,reason:m})=>`${Q} (${m})`),100);const F=W?[(0,V.$e)("test-skipped",`This runner has ${(0,k.hS)(o,"GPU")}. Skipped: ${W}.`)]:
[];return{...D,all:c,ties:u,split:C,diagnostics:[...us(s,e),...F]}};const hs=65535;function gs(s,t){const e=s<t.last?t.last-Math.max(s+1,t.first)+1:0;return n=>{const i=s+1+n%Math.max(1,hs-s-e);return i>=
t.first?i+e:i}}function ms({planned:s},t,{user:e}){const n=[...s].filter(({isDeclared:r})=>!r).length;const i=t>1||t===1&&(e.parallel??1)>1;if(!i||n<2)return[];return[`${(0,k.hS)(n,"test")} ran one at\
 a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`]}async function Es(s,t,{stage:e,machine:n,target:i,print:r}){const{settings:o,config:c}=s;
const{user:a,timings:u,earlier:d}=t;const C=it=>{if(a.verbosity!=="quiet")r(`${it}
`)};const $=await e.runHook("PRE_TEST",C)??await tt(e,a);if($ instanceof f.HR)return $;const T=ps(s,t,$,i.gpus.length);if(T instanceof f.HR)return T;const{all:D}=T;const W={machine:n,cores:pe().availableParallelism(),
narrowing:Zt(i)};const F={all:D,hasOwnSpec:$.hasOwnSpec,limitsLoad:a.limitsLoad||e.limitsLoad,seconds:Qt(D,u)};const Q=$.hasOwnSpec?0:i.gpus.length;const m=o.rendezvous?Number(n.variables.MASTER_PORT):
NaN;const B=new Le({stage:e,all:D,gpus:Q,print:r,schedule:We(F,W,a,e.folder),args:$.args,verbosity:a.verbosity,portOf:m>0?gs(m,c.ports):void 0});const nt=await xe(B,T,T.ties,o.retries,C);const ot=e.isCancelled()?
void 0:await e.runHook("POST_TEST",C);const lt=[...nt.failure?[(0,V.z3)("bad-build",e.isCancelled()?"The run was cancelled.":nt.failure.about("ctest failed"))]:[],...ot?[(0,V.z3)("bad-build",ot.about(
"After the tests"))]:[]];const at=(0,st.C2)(T.skipped,d?.results??[]);const ct=(0,st.C2)(at,rs(s,D,nt.results));const Us=ct.some(({outcome:it})=>it==="failed"||it==="lost");const Is=W.narrowing.ids.slice(
0,Q).map((it,Ps)=>`GPU ${/^\d+$/.test(it)?it:Ps}`);const yt={gpus:Is,seconds:B.seconds(),uses:B.gpuUses()};const ue=yt.uses.length>0?[yt]:[];const{shard:Ct}=o;return{report:(0,dt.kg)([(0,qe.L)(Ct.count>
1?`Shard ${Ct.index} of ${Ct.count}`:"Tests",ct),(0,dt.EI)({diagnostics:[...T.diagnostics,...lt],notes:[...ue.map(ts.YR),...ms(T,Q,t)],timelines:ue})]),junit:{split:T.split,shard:Ct,gpus:i.gpus.length,
seconds:(d?.seconds??0)+yt.seconds,errors:Us?[]:lt.map(({message:it})=>it),results:ct}}}var $s=l(3401);;function se(s){return h().join(h().dirname(s),h().basename(s).replace(/(?<!-of-|\d)\d+/g,"#"))}async function _s(s){
const t=new Map;const e=await(0,I.fK)(s,n=>{if(n.outcome!=="passed"&&n.outcome!=="failed")return;t.set(n.name,Math.max(n.seconds,t.get(n.name)??0))});return e instanceof f.HR?e:{seconds:t,gpus:Number(
e("gpus")[0])||0}}async function Rs(s,t,e){const n={seconds:new Map,gpus:0};const i=[];for(const r of t){const o=(0,$s.I)(s,r);const c=o.filter(a=>e===void 0||se(a)!==se(e));if(o.length===0){const a=`\
timings: ${(0,k.TL)(r)} names no file, as is usual on a first run.`;i.push((0,V.lm)("bad-timings",a))}else if(c.length<o.length){const a=`timings: ${(0,k.TL)(r)} has reports that the shards of this ru\
n overwrite, so those are left out.`;i.push((0,V.$e)("bad-timings",a,{hint:"Copy them to another folder first."}))}for(const a of c){const u=await _s(a);if(u instanceof f.HR){i.push((0,V.$e)("bad-timi\
ngs",u.about(`timings: ${a} is left out`)));continue}n.gpus=Math.max(n.gpus,u.gpus);for(const[d,C]of u.seconds){n.seconds.set(d,Math.max(C,n.seconds.get(d)??0))}}}return{timings:n,diagnostics:i}};const Ts=[
[/^(?:-I|--tests-information|-U$|--union|-F$)/,"it would override the choice of tests for the shard"],[/^--rerun-failed/,"cmake-rig's own option rerun-failed does that"],[/^(?:--test-dir|--preset)/,"b\
uild-dir names the build"],[/^(?:-N$|--show-only|--print-labels|--list-presets|--build-and-test|--help|--version)/,"it runs no tests"],[/^(?:-[DMST]|--(?:dashboard|script|test-model|test-action))/,"cm\
ake-rig does not run a dashboard"]];const Lt=/^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/;const ne=/^(?:-[REL]|-LE|-F[ASC]|--(?:tests|exclude|label)-regex|--label-exclude|--fixture-exclude-\w+)$/;
const Ss=/^(?:-[CW]|--(?:build-config|max-width|repeat(?:-until-fail)?|stop-time|test-load|timeout))$/;const ie=/^(?:-Q|--quiet)$/;const re=/^(?:-VV?|--(?:extra-)?verbose)$/;const Os=/^(?:--output-on-failure|--progress|--debug|--no-tests=.*)$/;
function oe(s){return/^\d+$/.test(s??"")?Number(s)||Infinity:void 0}function Cs(s){const t=s.findLastIndex(e=>/^(?:-j\d*|--parallel(?:=\d+)?)$/.test(e));if(t<0)return void 0;return oe(/\d+/.exec(s[t]??
"")?.[0]??s[t+1])??Infinity}function As(s){const t=s.at(-1)??"";if([Lt,ne,Ss].some(e=>e.test(t))){return new f.HR(`${t} needs a value`)}for(const e of s.filter((n,i)=>ne.test(s[i-1]??""))){try{new RegExp(
e)}catch{return new f.HR(`${(0,k.TL)(e)} is not a regular expression`)}}return void 0}function ws(s,t,e){for(const[a,u]of Ts){const d=s.find(C=>a.test(C));if(d)return new f.HR(`${d} cannot be used, as\
 ${u}`)}const n=s.flatMap(a=>{const[,u="",d=""]=/^([^=]+)=(.*)$/.exec(a)??[];return Lt.test(u)?[u,d]:a}).map((a,u,d)=>Lt.test(d[u-1]??"")?e(a):a);const i=As(n);if(i)return i;const r=a=>n.some(u=>a.test(
u));const o=n.indexOf("--output-junit");const c=n.findLast(a=>a.startsWith("--no-tests="))?.split("=")[1];return{passed:(o<0?n:n.toSpliced(o,2)).filter(a=>![ie,re,Os].some(u=>u.test(a))),parallel:Cs(n),
parallelLevel:oe(t.CTEST_PARALLEL_LEVEL),hasFilter:r(/^(?:-[REL]|--(?:tests|exclude|label)-)/),hasSpec:n.includes("--resource-spec-file"),hasConfiguration:r(/^(?:-C|--build-config)/),limitsLoad:r(/^--test-load/),
verbosity:r(ie)?"quiet":r(re)?"verbose":"normal",needsEnabledTest:(c??t.CTEST_NO_TESTS_ACTION)==="error",junitFile:o<0?void 0:n[o+1]}};function ae({cwd:s,settings:t},e){const n=h().join(t["build-dir"],
"junit",`${(0,I.Az)(t.shard)}.xml`);return h().resolve(s,t["junit-file"]??e?.junitFile??n)}async function Ms(s){const{cwd:t,settings:e}=s;const{shard:n}=e;const i=h().resolve(t,e["build-dir"]);const r=ws(
e["ctest-args"],process.env,d=>h().resolve(i,d));if(r instanceof f.HR){return new f.g7([(0,V.z3)("bad-usage",r.about("ctest-args"))])}const o=ae(s,r);if(p.aq.isFolder(o)){return new f.g7([(0,V.z3)("ba\
d-usage",`junit-file: ${o} is a folder. Name a file in it.`)])}const{timings:c,diagnostics:a}=await Rs(t,e.timings,n.count>1?o:void 0);const u=e["rerun-failed"]&&p.aq.exists(o)?await(0,I.ts)(o):void 0;
if(u instanceof f.HR){return new f.g7([(0,V.z3)("bad-report",u.about(`rerun-failed cannot complete ${o}`))])}if(e["rerun-failed"]&&!u){a.push((0,V.lm)("bad-report",`rerun-failed: there is no report at\
 ${o}, so every test runs.`))}return{build:i,junitFile:o,user:r,timings:c,earlier:u,diagnostics:a}};function ce({settings:s},t){const e=()=>t.about(`build-dir ${(0,k.TL)(s["build-dir"])}`);return(0,dt.
EI)({diagnostics:t instanceof f.g7?t.findings:[(0,V.z3)("bad-build",e())]})}async function Ns(s,t,{environment:e},n){const i={...(0,Mt.g8)(s.cwd),variables:(0,Gt.j)(e)};const r=(0,Mt.K7)(i,"ctest");const o=X(
t.build)??(0,kt.L)(t.junitFile);if(o||!r){return o??new f.HR("ctest is not on PATH. Install CMake 3.20 or later")}const c=new le({...i.variables,CTEST_OUTPUT_ON_FAILURE:void 0,CTEST_PROGRESS_OUTPUT:void 0});
const a=Z.create(r,t.build,c);try{return a instanceof f.HR?a:await Es(s,t,{stage:a,machine:i,target:e.target,print:n})}finally{c.close();if(a instanceof Z)a.close((0,I.Az)(s.settings.shard))}}async function vs(s,{
listsEnvironment:t,onOutput:e}){const[n,i]=await Promise.all([Ms(s),(0,Gt.prepareEnvironment)(s)]);const r=(...u)=>{const d=t?i.report.listings:[];return{...i,report:(0,dt.kg)([...u,{...i.report,listings:d}])}};
const o=n instanceof f.HR?ae(s):n.junitFile;if(!s.settings["rerun-failed"]&&p.aq.isFile(o))(0,P.nM)(o);if(n instanceof f.HR)return r(ce(s,n));const{diagnostics:c}=n;if(!i.ready)return i;const a=await Ns(
s,n,i.ready,e);if(a instanceof f.HR)return r(ce(s,a));return{...r(a.report,(0,dt.EI)({diagnostics:c}),(0,kt.U)(o,a.junit)),junitFile:o}}}),8211:(function(ft,J,l){l.d(J,{aW:function(){return y},fK:function(){
return rt},ts:function(){return At},Az:function(){return x}});var I=l(3342);var j=l(578);var h=l(2560);var f=l.n(h);var p=l(1650);;const G=2e5;class N extends Error{}async function w(R,S,O){const M=[];
const A=f().parser(true);A.onopentag=({name:g,attributes:U})=>{if(M.length===0&&!S.includes(g))return;const L={name:g,attributes:U,children:[],text:""};M.at(-1)?.children.push(L);M.push(L)};A.onclosetag=
()=>{const g=M.pop();if(g&&M.length===0)O(g)};A.ontext=A.oncdata=g=>{const U=M.at(-1);if(U)U.text=(U.text+g).slice(-G)};A.onerror=({message:g})=>{throw new N(`it is not XML, or is cut short (${g.split(
"\n",1).join("")}, line ${A.line+1})`)};try{for await(const g of(0,p.w7)(R))A.write(g);A.close();return void 0}catch(g){if(g instanceof N||(0,p.Or)(g))return new I.HR(g.message);throw g}}function P(R,S){
return R?.children.find(O=>O.name===S)}function H(R){return R.replace(/[&<>"]/g,S=>`&#${S.charCodeAt(0)};`).replace(/(?![\t\n\r])\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu,"\uFFFD")}function b(R){return Object.entries(
R).map(([S,O])=>O===void 0?"":` ${S}="${H(String(O))}"`).join("")};const Y="cmake-rig.";const _={passed:void 0,skipped:"skipped",failed:"failure",lost:"error"};const E=["flakyFailure","rerunFailure"];
function x({index:R,count:S}){return`shard-${R}-of-${S}`}function K({name:R,outcome:S,reason:O,seconds:M,output:A,place:g,failedAttempts:U}){const L=tt=>`<system-out>${H(tt)}</system-out>`;const Z=S===
"passed"?"flakyFailure":"rerunFailure";const k=tt=>`<${Z}${b({message:tt.reason,time:tt.seconds})}>${L(tt.output)}</${Z}>`;const X=_[S];const q=[...X?[`<${X}${b({message:O})}/>`]:[],...U.map(k),L(A)];
const wt=b({name:R,classname:R,time:Number(M.toFixed(3)),file:g?.file,line:g?.line});return`  <testcase${wt}>
${q.map(tt=>`    ${tt}
`).join("")}  </testcase>
`}function y({split:R,shard:S,gpus:O,seconds:M,errors:A,results:g}){const U=X=>g.filter(q=>q.outcome===X).length;const L=b({name:x(S),tests:g.length,failures:U("failed"),errors:U("lost"),skipped:U("sk\
ipped"),time:g.reduce((X,q)=>X+q.seconds,0).toFixed(3)});const Z={split:R,shard:S.index,shards:S.count,tests:g.length,gpus:O,seconds:M.toFixed(3)};const k=[...Object.entries(Z),...A.map(X=>["error",X])].
map(([X,q])=>`    <property${b({name:Y+X,value:q})}/>
`);return`<?xml version="1.0" encoding="UTF-8"?>
<testsuite${L}>
  <properties>
${k.join("")}  </properties>
${g.map(K).join("")}</testsuite>
`}function v(R,S){const O=Number(R.attributes.time);return{reason:S?.attributes.message??"",seconds:Number.isFinite(O)?O:0,output:P(R,"system-out")?.text??""}}function z(R){const{name:S="",status:O,file:M,
line:A}=R.attributes;const g=["failed","lost","skipped"].find(L=>P(R,_[L]));const U=R.children.filter(L=>E.includes(L.name));return{...v(R,g&&P(R,_[g])),name:S,outcome:g??(O==="disabled"||O==="notrun"?
"skipped":"passed"),failedAttempts:U.map(L=>v(L,L)),place:M===void 0?void 0:{file:M,line:Number(A)||void 0}}}async function rt(R,S){const O=[];const M=await w(R,["testcase","property"],A=>{if(A.name===
"testcase")S(z(A));else O.push(A.attributes)});return M??(A=>O.flatMap(g=>g.name===Y+A?g.value??"":[]))}async function At(R){const S=[];const O=await rt(R,L=>S.push(L));if(O instanceof I.HR)return O;const M=L=>Number(
O(L)[0])||0;const[A,...g]=O("split");const U={index:M("shard"),count:M("shards")};if(!A||g.length>0||!(U.index>=1&&U.index<=U.count&&U.count<=j.b.shards)){return new I.HR("it is not the JUnit report o\
f one shard, as `cmake-rig test` writes it")}if(S.length!==M("tests")){return new I.HR(`it has ${S.length} of its ${M("tests")} results, so it was changed after the run`)}return{split:A,shard:U,gpus:M(
"gpus"),seconds:M("seconds"),errors:O("error"),results:S}}}),3401:(function(ft,J,l){l.d(J,{I:function(){return p}});var I=l(6760);var j=l.n(I);var h=l(3382);var f=l(1650);function p(G,N){const w=j().resolve(
G,N);if(f.aq.isFile(w))return[w];const P={absolute:true,dot:true,expandDirectories:false};const H=f.aq.isFolder(w)?(0,h.AZ)("**/*.xml",{...P,cwd:w}):(0,h.AZ)((0,f.sq)(N),{...P,cwd:G});return H.map(b=>j().
normalize(b)).sort()}}),415:(function(ft,J,l){l.d(J,{C2:function(){return p},Mr:function(){return j},nG:function(){return f},pJ:function(){return G},s8:function(){return h}});var I=l(968);function j(N,w,P){
return{name:N,outcome:w,reason:P,seconds:0,output:"",failedAttempts:[]}}function h({outcome:N,failedAttempts:w}){return N==="passed"&&w.length>0}function f(N){return(0,I.$z)(N,({name:w})=>w)}function p(N,w){
return[...new Map([...f(N),...f(w)]).values()].flat()}function G(N){return N.slice(-6e3).trimEnd().slice(-3e3).split("\n").slice(-40).join("\n")}}),5828:(function(ft,J,l){l.d(J,{L:function(){return Y},
s:function(){return b}});var I=l(415);var j=l(2869);var h=l(5324);var f=l(8850);const p=10;function G(_,E){return _.filter(x=>x.outcome===E)}function N({name:_,reason:E,output:x,place:K,failedAttempts:y}){
const v=y.length>0?` ${y.length+1} times`:"";const z=`${_} failed${v}: ${E.replace(/\.$/,"")}.`;return(0,j.z3)("test-failed",z,{...K,test:_,output:(0,I.pJ)(x)})}function w({name:_,place:E,failedAttempts:x}){
const{reason:K="",output:y=""}=x[0]??{};const v=`${_} passed only at attempt ${x.length+1}. At first it failed: ${K}.`;return(0,j.$e)("test-flaky",v,{...E,test:_,output:(0,I.pJ)(y)})}function P(_){if(_.
length===0)return[];const E=(0,h.KE)(_.map(({name:x,reason:K})=>`${x} (${K})`));return[(0,j.z3)("tests-lost",`There is no result for ${(0,h.hS)(_.length,"test")}: ${E}.`)]}function H(_){const E=(y,v)=>({
title:y,columns:["Test","Why"],rows:G(_,v).map(({name:z,reason:rt})=>[z,rt])});const x=_.filter(I.s8).map(({name:y,failedAttempts:v})=>[y,String(v.length+1)]);const K=_.filter(({outcome:y,seconds:v})=>y!==
"skipped"&&v>0).sort((y,v)=>v.seconds-y.seconds).slice(0,p).map(({name:y,seconds:v})=>[y,v.toFixed(2)]);return[E("Failed tests","failed"),{title:"Flaky tests",columns:["Test","Attempts"],rows:x},{title:"\
Slowest tests",columns:["Test","Seconds"],rows:K},E("Skipped tests","skipped")].filter(({rows:y})=>y.length>0)}function b(_){const E=K=>G(_,K).length;const x=_.filter(I.s8).length;return[`${E("passed")}\
 passed${x>0?` (${x} of them flaky)`:""}`,`${E("failed")} failed`,`${E("skipped")} skipped`,...E("lost")>0?[`${E("lost")} without a result`]:[]].join(", ")}function Y(_,E){return(0,f.EI)({diagnostics:[
...P(G(E,"lost")),...G(E,"failed").map(N),...E.filter(I.s8).map(w)],notes:[`${_}: ${b(E)}.`],listings:H(E)})}})};;
