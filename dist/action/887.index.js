"use strict";exports.id=887;exports.ids=[887];exports.modules={3887:(function(G,N,d){d.r(N);d.d(N,{updatePullRequest:function(){return ft}});var I=d(7598);var O=d(2869);var T=d(3342);var M=d(5324);var k=d(1351);var C=d(
5555);var A=d(9735);var R=d(6856);;const H=4e4;const P=1e4;const $=2;const D={request:{retries:0}};class f{octokit;deadline=Date.now()+H;constructor(t){const{fetch:e}=C.NT.request;const s=(o,c)=>{const u=new AbortController;
const h=()=>{u.abort(new Error("the time was up"))};setTimeout(h,Math.max(0,Math.min(P,this.deadline-Date.now()))).unref();return e(o,{...c,signal:u.signal})};const r=(o,c,u,h)=>h<$&&this.canWait(o);const a={
baseUrl:process.env.GITHUB_API_URL||C.NT.baseUrl,request:{...C.NT.request,fetch:s},retry:{retries:$,doNotRetry:[400,401,403,404,409,410,422,429,451]},throttle:{onRateLimit:r,onSecondaryRateLimit:r}};this.
octokit=(0,k.Q)(t,a,A.L,R.A)}get hasTime(){return this.canWait(0)}async attempt(t){for(let e=0;;e++){try{await t(this.octokit);return void 0}catch(s){const r=s;const a=r.request?.method==="POST"&&(r.status??
0)>=500;const o=Number(r.response?.headers?.["retry-after"]??(a?1:NaN));if(e>=$||!this.canWait(o))return r;await new Promise(c=>setTimeout(c,o*1e3))}}}canWait(t){return Date.now()+t*1e3<this.deadline-
1e3}};const w=65e3;const y="github-actions[bot]";async function g(n){try{const{viewer:t}=await n.graphql("query { viewer { login } }");return[t.login,`${t.login}[bot]`]}catch{return[y]}}async function v(n,t,{
marker:e,text:s,mayCreate:r}){const{owner:a,repo:o,number:c}=t;const u=`${e}
${s}`;const h=await n.paginate(n.rest.issues.listComments,{owner:a,repo:o,issue_number:c,per_page:100});const m=h.filter(b=>b.body?.startsWith(e));const l=m.length>0?await g(n):[];const i=m.find(({user:b})=>l.
includes(b?.login??""));if(i){if(i.body?.trim()!==u.trim()){await n.rest.issues.updateComment({owner:a,repo:o,comment_id:i.id,body:u})}}else if(r){await n.rest.issues.createComment({owner:a,repo:o,issue_number:c,
body:u,...D})}};const x=`mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`;async function p(n,t,e){const s=e.map(({path:r,after:a})=>({path:r,contents:Buffer.from(a).toString("base64")}));await n.graphql(x,{input:{branch:{repositoryNameWithOwner:`${t.owner}/${t.repo}`,branchName:t.
headBranch},expectedHeadOid:t.headSha,message:{headline:"Regenerate CMake with cmake-rig",body:t.headBranch.startsWith("dependabot/")?"[dependabot skip]":""},fileChanges:{additions:s}}})}var S=d(3857);
var J=d(968);var U=d(4285);;const V=30;function z(n){const t=n.filter(({severity:e,replacement:s})=>e==="error"&&s!==void 0);return[...(0,J.$z)(t,({file:e,line:s})=>[e,s].join(":")).values()].flatMap(
e=>{const{file:s,line:r,excerpt:a}=e[0]??{};if(!s||!r||!a)return[];const o=e.toSorted((m,l)=>(l.column??0)-(m.column??0)).reduce((m,{column:l=1,endColumn:i=1,replacement:b=""})=>m.slice(0,l-1)+b+m.slice(
i-1),a);const c=(0,I.createHash)("sha256").update(`${s}
${a}`).digest("hex").slice(0,16);const u=`<!-- cmake-rig suggestion ${c} -->`;const h=e.map(m=>(0,U.CS)((0,O.P8)(m)));return{path:s,line:r,original:a,marker:u,body:[u,...h,(0,U.OF)(o,"suggestion")].join(
"\n\n")}})}function Z(n){const t=(0,S.i)(n).flatMap(e=>e.hunks);return new Map(t.flatMap(({newStart:e,lines:s})=>s.filter(r=>/^[ +]/.test(r)).map((r,a)=>[e+a,r.slice(1)])))}async function Q(n,t,e){const s={
owner:t.owner,repo:t.repo,pull_number:t.number};const r=new Set(e.map(({path:i})=>i));const a=await n.paginate(n.rest.pulls.listFiles,{...s,per_page:100});const o=new Map(a.filter(({filename:i})=>r.has(
i)).map(({filename:i,patch:b=""})=>[i,Z(b)]));const c=e.filter(({path:i,line:b,original:E})=>o.get(i)?.get(b)?.replace(/^\ufeff|\r$/g,"")===E);if(c.length===0)return;const u=await n.paginate(n.rest.pulls.
listReviewComments,{...s,per_page:100});const h=new Set(u.map(({body:i})=>i.split(/\r?\n/,1)[0]));const m=c.filter(({marker:i})=>!h.has(i)).slice(0,V).map(({path:i,line:b,body:E})=>({path:i,line:b,side:"\
RIGHT",body:E}));if(m.length===0)return;const l="cmake-rig suggests corrections for these cells.";await n.rest.pulls.createReview({...s,commit_id:t.headSha,event:"COMMENT",body:l,comments:m,...D})};const X="\
A fork's pull request gets a read-only token. The annotations and the job summary have every finding.";function Y(n,t,{isFork:e}){const{status:s,message:r,response:a,errors:o=[]}=n;const c=o.map(({type:m})=>m);
const u=s===429||/rate limit/i.test(r)||a?.headers?.["retry-after"]!==void 0;if(u)return"GitHub's rate limit was reached. Run the job again later.";if(c.includes("STALE_DATA")||s===422){return"The pul\
l request has probably moved on, and its next run will try again."}if(s===401)return"github-token is not valid.";if(s!==403&&s!==404&&!c.includes("FORBIDDEN")){return"Run the job again later."}if(e)return X;
const h=new Set(t.map(m=>m==="autofix"?"contents":"pull-requests"));return`Grant the job ${[...h].map(m=>`"${m}: write"`).join(" and ")}.`}async function q(n,t,{comment:e,suggestions:s,fixes:r}){const a=new Map;
if(e)a.set("comment",i=>v(i,t,e));if(s.length>0){a.set("suggest",i=>Q(i,t,s))}if(r.length>0)a.set("autofix",i=>p(i,t,r));const o=new f(n);const c=new Map;for(const[i,b]of a){const E=o.hasTime?await o.
attempt(b):{message:"the time was up"};if(E)c.set(i,E)}const[u]=c.values();if(!u)return void 0;const h=[...c.keys()];const m=(0,M.TL)(u.message.replaceAll(n,"***").replace(/\s+/g," "));const l=`${(0,M.
KE)(h)} could not be done. GitHub's API answered ${u.status?`${u.status}, `:""}${m}.`;return(0,O.$e)("github-api",l,{hint:Y(u,h,t)})}var _=d(2296);var tt=d(8850);var W=d(5455);var et=d(7774);var nt=d(
8429);var st=d(4942);var L=d(7410);var B=d(4821);;function j(n,t){return n.tablePairs().flatMap(({source:{table:e,items:s},blockOf:r})=>s.flatMap((a,o)=>{const c=(0,L.JT)(a);return c?{table:e,test:c,port:t.
get(c)??(0,L.JT)(r[o]?.item)?.port}:[]}))}function rt(n,t){const e=t.table.header.kind.columns.map(({name:r})=>({field:r,from:(0,B.WC)(n.test,r).text,to:(0,B.WC)(t.test,r).text}));const s=n.port&&t.port?
[{field:"port",from:String(n.port),to:String(t.port)}]:[];return[...e,...s].filter(({from:r,to:a})=>r!==a)}function at(n,t){if(n){return n.table.faulty.has(n.test)||t.table.faulty.has(t.test)?"":(0,L.
g7)(rt(n,t))}const e=(0,B.WC)(t.test,"timeout").text;return["added",e&&`timeout ${e}`,t.port?`port ${t.port}`:""].filter(Boolean).join(", ")}function ot(n,{reading:t,changes:e}){const s=new Map((0,st.
CZ)(e,"port").flatMap(({entries:l,to:i})=>l.map(b=>[b,i])));const[r,a]=[j(n,new Map),j(t,s)];const o=(0,nt.Pe)(a,r,({table:l,test:i})=>`${l.file}\0${i.name}`,({table:l,test:i})=>(0,L.Ac)(l.codec,i));const c=new Set(
o.values());const u=new Set(t.pairs().map(({source:l})=>l.file));const h=new Set(t.selected().filter(l=>!u.has(l)));const m=r.filter(l=>!c.has(l)&&!h.has(l.table.file));return[...a.map(l=>({row:l,change:at(
o.get(l),l)})),...m.map(l=>({row:l,change:"removed"}))].flatMap(({row:l,change:i})=>i?{file:l.table.file,test:l.test.name,change:i}:[])}var it=d(7669);;async function ct({history:n,plan:t}){const e=t&&
await n?.base();if(!t||!e||e instanceof T.HR)return[];const s=ot(await et.z.of(e),t);const r=s.map(({test:o,file:c,change:u})=>[o,u,c]);const a=["Test","Change","Table"];return r.length>0?[{title:"Wha\
t this does to the tests",columns:a,rows:r}]:[]}async function ut(n){const{inputs:t,report:e,invocation:s,event:r}=n;const a=[t["working-directory"],...t.paths].join("\n");const o=(0,I.createHash)("sh\
a256").update(a).digest("hex").slice(0,12);const c=e.diagnostics.map(h=>({...h,output:void 0}));const u={...e,diagnostics:c,listings:await ct(n)};return{marker:a==="."?"<!-- cmake-rig -->":`<!-- cmake\
-rig ${o} -->`,text:await(0,U.xE)(u,{advice:(0,_.c)(e,s),filesUrl:r.filesUrl,limit:w}),mayCreate:t.comment==="always"||(0,tt.Cs)(e)}}async function lt({inputs:n,pull:t,history:e,plan:s}){if(!n.autofix||
!e||!s?.rewrites.length||(0,W.l)(s.findings))return[];if(t.isFork)return new T.HR("a fork's branch cannot be written to");const r=await e.at(t.headSha);if(r instanceof T.HR)return new T.HR(`the head c\
annot be read (${r.reason})`);const a={...r.settings,force:false,prune:false,"keep-edits":true};const o=await(0,W.C)({...r,settings:a},e);if(o instanceof T.HR||(0,W.l)(o.findings)){return new T.HR("th\
e branch has findings that need a person")}const c=new Set(K(s));return o.rewrites.length>0&&K(o).every(u=>c.has(u))?o.rewrites:new T.HR("the branch needs the base branch merged in first")}function K({
changes:n}){return n.filter(({action:t,kind:e})=>t==="apply"&&e!=="port").map(it.x2)}async function dt({event:n,pull:t,history:e}){if(process.env.GITHUB_EVENT_NAME!=="pull_request_target"||!e)return false;
const s=await e.git();return await s.resolve("HEAD")!==t.headSha&&!await n.isMerge(s)}function F(n){return[(0,O.$e)("github-api",`The pull request was not updated, as ${n}.`)]}async function ft(n){const{
inputs:t,pull:e,report:s}=n;if(await dt(n)){return F("the checkout is not its code. Run on pull_request")}const r=t.comment==="never"?void 0:await ut(n);const a=t.suggest?z(s.diagnostics):[];const o=await lt(
n);const c=o instanceof T.HR?[]:o;if(r||a.length>0||c.length>0){const h=t["github-token"];if(!h)return F("github-token is empty");const m=await q(h,e,{comment:r,suggestions:a,fixes:c});if(m)return[m]}
if(o instanceof T.HR){return[(0,O.$e)("github-api",o.about("autofix made no commit"),{hint:"The job summary has the command to run on the branch."})]}const u=(0,M.KE)(c.map(({path:h})=>h));return u?[(0,
O.lm)("github-api",`autofix committed ${u} to ${e.headBranch}.`)]:[]}}),7669:(function(G,N,d){d.d(N,{VS:function(){return D},e$:function(){return $},x2:function(){return R}});var I=d(968);var O=d(5032);
var T=d(4942);var M=d(7410);const k=200;function C(f){const{source:w,output:y}=f.pair;const{codec:g}=w;switch(f.kind){case"header":return[y.state,w.items.map(v=>(0,M.kl)(g,v))];case"conflict":return y.
before;case"field":return[g.keyOf(f.entry),f.field,f.from,f.to];case"missing":case"outdated":{const{item:v}=f;return[(0,M.kl)(g,v),v instanceof M.fz&&v.details.neededBy?.()]}case"extra":case"hand-writ\
ten":case"file-gone":return(0,O.k8)(y,f.block);case"also-kept":return(0,M.kl)(g,f.entry);case"order":return[f.among,w.file];case"port":return A(f.entries[0]?.name,f.from,f.width)}}function A(f,w,y){return[
f,w,y]}function R(f){return JSON.stringify([f.kind,C(f)])}function H({code:f,test:w,facts:y,excerpt:g,column:v=1,endColumn:x=1,file:p}){const S=g?.slice(v-1,Math.min(x-1,v+k));return JSON.stringify([f,
w,y??S??p])}function P(f){const w=(0,I.Tr)(f);return y=>{const g=w.get(y)??0;if(g>0)w.set(y,g-1);return g>0}}function $(f,w){const y=P(w.map(R));const g=new Set((0,T.CZ)(w,"port").flatMap(({clash:p})=>p?.
kind==="overlap"?JSON.stringify(A(p.name,p.port,p.width)):[]));const v=f.map(p=>{if(p.kind==="order"&&p.among==="entries"){return{...p,isOld:p.side==="unknown"}}const S=p.kind==="port"&&g.has(JSON.stringify(
C(p)));return{...p,isOld:y(R(p))||S}});const x=new Set((0,T.CZ)(v,"missing").map(({isOld:p,replaces:S})=>p?void 0:S));return v.map(p=>p.kind==="hand-written"&&x.has(p.block)?{...p,isOld:false}:p)}function D(f,w){
const y=P(w.map(H));return f.map(g=>y(H(g))?{...g,severity:"notice"}:g)}})};;
