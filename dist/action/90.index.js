"use strict";exports.id=90;exports.ids=[90];exports.modules={6090:(function(Q,D,l){l.r(D);l.d(D,{updatePullRequest:function(){return Tt}});var C=l(2869);var v=l(3342);var E=l(5324);var S=l(1351);var M=l(5555);var L=l(
9735);var H=l(6856);;const I=4e4;const U=1e4;const R=2;const N={request:{retries:0}};class j{octokit;deadline=Date.now()+I;constructor(t){const{fetch:e}=M.NT.request;const r=(c,o)=>{const d=new AbortController;
const m=()=>{d.abort(new Error("the time was up"))};setTimeout(m,Math.max(0,Math.min(U,this.deadline-Date.now()))).unref();return e(c,{...o,signal:d.signal})};const s=(c,o,d,m)=>m<R&&this.canWait(c);const a={
baseUrl:process.env.GITHUB_API_URL||M.NT.baseUrl,request:{...M.NT.request,fetch:r},retry:{retries:R,doNotRetry:[400,401,403,404,409,410,422,429,451]},throttle:{onRateLimit:s,onSecondaryRateLimit:s}};this.
octokit=(0,S.Q)(t,a,L.L,H.A)}get hasTime(){return this.canWait(0)}async attempt(t){for(let e=0;;e++){try{await t(this.octokit);return void 0}catch(r){const s=r;const a=s.request?.method==="POST"&&(s.status??
0)>=500;const c=Number(s.response?.headers?.["retry-after"]??(a?1:NaN));if(e>=R||!this.canWait(c))return s;await new Promise(o=>setTimeout(o,c*1e3))}}}canWait(t){return Date.now()+t*1e3<this.deadline-
1e3}};const f=65e3;const w="github-actions[bot]";async function y(n){try{const{viewer:t}=await n.graphql("query { viewer { login } }");return[t.login,`${t.login}[bot]`]}catch{return[w]}}async function g(n,t,{
marker:e,text:r,mayCreate:s}){const{owner:a,repo:c,number:o}=t;const d=`${e}
${r}`;const m=await n.paginate(n.rest.issues.listComments,{owner:a,repo:c,issue_number:o,per_page:100});const h=m.filter(x=>x.body?.startsWith(e));const i=h.length>0?await y(n):[];const u=h.find(({user:x})=>i.
includes(x?.login??""));const T=u?u.body?.trim()!==d.trim():s;if(!T)return"done";const{data:O}=await n.rest.pulls.get({owner:a,repo:c,pull_number:o});if(O.head.sha!==t.headSha)return"outdated";if(u)await n.
rest.issues.updateComment({owner:a,repo:c,comment_id:u.id,body:d});else await n.rest.issues.createComment({owner:a,repo:c,issue_number:o,body:d,...N});return"done"};const b="Regenerate CMake with cmak\
e-rig";const $=`mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`;const P=`query ($owner: String!, $repo: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) {
    ref(qualifiedName: $ref) {
      target { ... on Commit { messageHeadline parents(first: 1) { nodes { oid } } } }
    }
  }
}`;async function p(n,t){const e={owner:t.owner,repo:t.repo,ref:`refs/heads/${t.headBranch}`};const{repository:r}=await n.graphql(P,e);const s=r.ref?.target;return s?.messageHeadline===b&&s.parents.nodes[0]?.
oid===t.headSha}async function A(n,t,e){const r=e.map(({path:s,after:a})=>({path:s,contents:Buffer.from(a).toString("base64")}));await n.graphql($,{input:{branch:{repositoryNameWithOwner:`${t.owner}/${t.
repo}`,branchName:t.headBranch},expectedHeadOid:t.headSha,message:{headline:b,body:t.headBranch.startsWith("dependabot/")?"[dependabot skip]":""},fileChanges:{additions:r}},...N})}function Z(n,t){let e=false;
return async r=>{try{await A(r,n,t)}catch(s){e||=(s.status??0)>=500;if(!e||!await p(r,n))throw s}}}var z=l(3857);var Y=l(968);var B=l(4285);var K=l(3589);;const X=30;function q(n){const t=n.filter(({severity:e,
replacement:r})=>e==="error"&&r!==void 0);return[...(0,Y.$z)(t,({file:e,line:r})=>[e,r].join(":")).values()].flatMap(e=>{const{file:r,line:s,excerpt:a}=e[0]??{};if(!r||!s||!a)return[];const c=e.toSorted(
(h,i)=>(i.column??0)-(h.column??0)).reduce((h,{column:i=1,endColumn:u=1,replacement:T=""})=>h.slice(0,i-1)+T+h.slice(u-1),a);const o=(0,K.o)(`${r}
${a}`,16);const d=`<!-- cmake-rig suggestion ${o} -->`;const m=e.map(h=>(0,B.CS)((0,C.P8)(h)));return{path:r,line:s,original:a,marker:d,body:[d,...m,(0,B.OF)(c,"suggestion")].join("\n\n")}})}function _(n){
const t=(0,z.i)(n).flatMap(e=>e.hunks);return new Map(t.flatMap(({newStart:e,lines:r})=>r.filter(s=>/^[ +]/.test(s)).map((s,a)=>[e+a,s.slice(1)])))}async function tt(n,t,e){const r={owner:t.owner,repo:t.
repo,pull_number:t.number};const s=new Set(e.map(({path:u})=>u));const a=await n.paginate(n.rest.pulls.listFiles,{...r,per_page:100});const c=new Map(a.filter(({filename:u})=>s.has(u)).map(({filename:u,
patch:T=""})=>[u,_(T)]));const o=e.filter(({path:u,line:T,original:O})=>c.get(u)?.get(T)?.replace(/^\ufeff|\r$/g,"")===O);if(o.length===0)return;const d=await n.paginate(n.rest.pulls.listReviewComments,
{...r,per_page:100});const m=new Set(d.map(({body:u})=>u.split(/\r?\n/,1)[0]));const h=o.filter(({marker:u})=>!m.has(u)).slice(0,X).map(({path:u,line:T,body:O})=>({path:u,line:T,side:"RIGHT",body:O}));
if(h.length===0)return;const i="cmake-rig suggests corrections for these cells.";await n.rest.pulls.createReview({...r,commit_id:t.headSha,event:"COMMENT",body:i,comments:h,...N})};const et="A fork's \
pull request gets a read-only token, except under pull_request_target. The annotations and the job summary have every finding.";const nt="The branch is protected, and this token may not commit to it. \
Run the job summary's command, or give a github-token that may bypass the rule.";function st(n,t,{hasReadOnlyToken:e}){const{status:r,message:s,response:a,errors:c=[]}=n;const o=c.map(({type:i})=>i);const d=r===
429||/rate limit/i.test(s)||a?.headers?.["retry-after"]!==void 0;if(d)return"GitHub's rate limit was reached. Run the job again later.";const m=o.includes("BRANCH_PROTECTION_RULE_VIOLATION")||/protected branch|rule violation/i.
test(s);if(m)return nt;if(o.includes("STALE_DATA")||r===422){return"The pull request has probably moved on, and its next run will try again."}if(r===401)return"github-token is not valid.";if(r!==403&&
r!==404&&!o.includes("FORBIDDEN")){return"Run the job again later."}if(e)return et;const h=new Set(t.map(i=>i==="autofix"?"contents":"pull-requests"));return`Grant the job ${[...h].map(i=>`"${i}: writ\
e"`).join(" and ")}.`}async function rt(n,t,{comment:e,suggestions:r,fixes:s}){let a=false;const c=new Map;if(e){c.set("comment",async O=>{a=await g(O,t,e)==="outdated"})}if(r.length>0){c.set("suggest",
O=>tt(O,t,r))}if(s.length>0)c.set("autofix",Z(t,s));const o=new j(n);const d=new Map;for(const[O,x]of c){const V=o.hasTime?await o.attempt(x):{message:"the time was up"};if(V)d.set(O,V)}const[m]=d.values();
if(!m)return{isOutdated:a};const h=[...d.keys()];const i=(0,E.TL)(m.message.replaceAll(n,"***").replace(/\s+/g," "));const u=`${(0,E.KE)(h)} could not be done. GitHub's API answered ${m.status?`${m.status}\
, `:""}${i}.`;const T=st(m,h,t);return{failure:(0,C.$e)("github-api",u,{hint:T}),isOutdated:a}}var at=l(2296);var ot=l(8850);var it=l(1749);var F=l(7996);var ct=l(1547);var ut=l(8429);var dt=l(4336);var W=l(
2336);var k=l(6753);;function G(n,t){return n.tablePairs().flatMap(({source:{table:e,items:r},blockOf:s})=>r.flatMap((a,c)=>{const o=(0,W.JT)(a);return o?{table:e,test:o,port:t.get(o)??(0,W.JT)(s[c]?.
item)?.port}:[]}))}function lt(n,t){const e=t.table.header.kind.columns.map(({name:s})=>({field:s,from:(0,k.WC)(n.test,s).text,to:(0,k.WC)(t.test,s).text}));const r=n.port&&t.port?[{field:"port",from:String(
n.port),to:String(t.port)}]:[];return[...e,...r].filter(({from:s,to:a})=>s!==a)}function ft(n,t){if(n){return n.table.faulty.has(n.test)||t.table.faulty.has(t.test)?"":(0,W.g7)(lt(n,t))}const e=(0,k.WC)(
t.test,"timeout").text;return["added",e&&`timeout ${e}`,t.port?`port ${t.port}`:""].filter(Boolean).join(", ")}function mt(n,{parsed:t,changes:e}){const r=new Map((0,dt.CZ)(e,"port").flatMap(({entries:i,
to:u})=>i.map(T=>[T,u])));const[s,a]=[G(n,new Map),G(t,r)];const c=(0,ut.Pe)(a,s,({table:i,test:u})=>`${i.file}\0${u.name}`,({table:i,test:u})=>(0,W.Ac)(i.codec,u));const o=new Set(c.values());const d=new Set(
t.pairs().map(({source:i})=>i.file));const m=new Set(t.selected().filter(i=>!d.has(i)));const h=s.filter(i=>!o.has(i)&&!m.has(i.table.file));return[...a.map(i=>({row:i,change:ft(c.get(i),i)})),...h.map(
i=>({row:i,change:"removed"}))].flatMap(({row:i,change:u})=>u?{file:i.table.file,test:i.test.name,change:u}:[])}var pt=l(3759);;const ht="The comment was left alone, as the pull request has a newer co\
mmit.";async function gt({history:n,plan:t}){const e=t&&await n?.base();if(!t||!e||e instanceof v.HR)return[];const r=mt(await ct.j.of(e),t);const s=r.map(({test:c,file:o,change:d})=>[c,d,o]);const a=[
"Test","Change","Table"];return s.length>0?[{title:"What this does to the tests",columns:a,rows:s}]:[]}async function wt(n){const{inputs:t,report:e,invocation:r,event:s}=n;const a=[t["working-director\
y"],...t.paths].join("\n");const c=(0,K.o)(a,12);const o=e.diagnostics.map(m=>({...m,output:void 0,command:void 0}));const d={...e,diagnostics:o,listings:await gt(n)};return{marker:a==="."?"<!-- cmake\
-rig -->":`<!-- cmake-rig ${c} -->`,text:await(0,B.xE)(d,{advice:(0,at.c)(e,r),filesUrl:s.filesUrl,limit:f}),mayCreate:t.comment==="always"||(0,ot.Cs)(e)}}async function yt({inputs:n,event:t,pull:e,history:r,
plan:s}){if(!n.autofix||!r||!s?.rewrites.length||(0,F.l)(s.findings))return[];if(t.isPullRequestTarget){return new v.HR("a pull request is only read under pull_request_target")}if(e.isFork)return new v.
HR("a fork's branch cannot be written to");const a=await r.at(e.headSha);if(a instanceof v.HR)return new v.HR(`the head cannot be read (${a.reason})`);const c={...a.settings,force:false,prune:false};const o=await(0,
it.C)({...a,settings:c},r);if(o instanceof v.HR||(0,F.l)(o.findings)){return new v.HR("the branch has findings that need a person")}const d=new Set(J(s));return o.rewrites.length>0&&J(o).every(m=>d.has(
m))?o.rewrites:new v.HR("the branch needs the base branch merged in first")}function J({changes:n}){return n.filter(({action:t,kind:e})=>t==="apply"&&e!=="port").map(pt.x2)}function bt(n){return[(0,C.
$e)("github-api",`The pull request was not updated, as ${n}.`)]}async function Tt(n){const{inputs:t,pull:e,report:r}=n;const s=t.comment==="never"?void 0:await wt(n);const a=t.suggest?q(r.diagnostics):
[];const c=await yt(n);const o=c instanceof v.HR?[]:c;const d=[];if(s||a.length>0||o.length>0){const h=t["github-token"];if(!h)return bt("github-token is empty");const{failure:i,isOutdated:u}=await rt(
h,e,{comment:s,suggestions:a,fixes:o});if(i)return[i];if(u)d.push((0,C.lm)("github-api",ht))}if(c instanceof v.HR){return[(0,C.$e)("github-api",c.about("autofix made no commit"),{hint:"The job summary\
 has the command to run on the branch."})]}const m=(0,E.KE)(o.map(({path:h})=>h));if(m)d.push((0,C.lm)("github-api",`autofix committed ${m} to ${e.headBranch}.`));return d}}),3759:(function(Q,D,l){l.d(
D,{VS:function(){return j},e$:function(){return N},x2:function(){return I}});var C=l(968);var v=l(593);var E=l(4336);var S=l(2336);const M=200;function L(f){const{source:w,output:y}=f.pair;const{codec:g}=w;
switch(f.kind){case"header":return[y.state,w.items.map(b=>(0,S.kl)(g,b))];case"conflict":return y.before;case"field":return[g.keyOf(f.entry),f.field,f.from,f.to];case"missing":case"outdated":{const{item:b}=f;
return[(0,S.kl)(g,b),b instanceof S.fz&&b.details.neededBy?.()]}case"extra":case"hand-written":case"file-gone":return(0,v.k8)(y,f.block);case"also-kept":return(0,S.kl)(g,f.entry);case"order":return[f.
among,w.file];case"port":return H(f.entries[0]?.name,f.from,f.width)}}function H(f,w,y){return[f,w,y]}function I(f){return JSON.stringify([f.kind,L(f)])}function U({code:f,test:w,facts:y,excerpt:g,column:b=1,
endColumn:$=1,file:P}){const p=g?.slice(b-1,Math.min($-1,b+M));return JSON.stringify([f,w,y??p??P])}function R(f){const w=(0,C.Tr)(f);return y=>{const g=w.get(y)??0;if(g>0)w.set(y,g-1);return g>0}}function N(f,w,y){
const g=R(w.map(I));const b=new Set((0,E.CZ)(w,"port").flatMap(({clash:p})=>p?.kind==="overlap"?JSON.stringify(H(p.name,p.port,p.width)):[]));const $=f.map(p=>{if(p.kind==="order"&&p.among==="entries"){
return{...p,isOld:y(p.pair)}}const A=p.kind==="port"&&b.has(JSON.stringify(L(p)));return{...p,isOld:g(I(p))||A}});const P=new Set((0,E.CZ)($,"missing").map(({isOld:p,replaces:A})=>p?void 0:A));return $.
map(p=>p.kind==="hand-written"&&P.has(p.block)?{...p,isOld:false}:p)}function j(f,w){const y=R(w.map(U));return f.map(g=>y(U(g))?{...g,severity:"notice"}:g)}})};;
