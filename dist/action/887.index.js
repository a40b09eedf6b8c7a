"use strict";exports.id=887;exports.ids=[887];exports.modules={3887:(function(J,P,l){l.r(P);l.d(P,{updatePullRequest:function(){return bt}});var A=l(7598);var C=l(2869);var b=l(3342);var E=l(5324);var W=l(1351);var R=l(
5555);var D=l(9735);var M=l(6856);;const H=4e4;const L=1e4;const I=2;const N={request:{retries:0}};class f{octokit;deadline=Date.now()+H;constructor(t){const{fetch:e}=R.NT.request;const r=(c,o)=>{const d=new AbortController;
const m=()=>{d.abort(new Error("the time was up"))};setTimeout(m,Math.max(0,Math.min(L,this.deadline-Date.now()))).unref();return e(c,{...o,signal:d.signal})};const s=(c,o,d,m)=>m<I&&this.canWait(c);const a={
baseUrl:process.env.GITHUB_API_URL||R.NT.baseUrl,request:{...R.NT.request,fetch:r},retry:{retries:I,doNotRetry:[400,401,403,404,409,410,422,429,451]},throttle:{onRateLimit:s,onSecondaryRateLimit:s}};this.
octokit=(0,W.Q)(t,a,D.L,M.A)}get hasTime(){return this.canWait(0)}async attempt(t){for(let e=0;;e++){try{await t(this.octokit);return void 0}catch(r){const s=r;const a=s.request?.method==="POST"&&(s.status??
0)>=500;const c=Number(s.response?.headers?.["retry-after"]??(a?1:NaN));if(e>=I||!this.canWait(c))return s;await new Promise(o=>setTimeout(o,c*1e3))}}}canWait(t){return Date.now()+t*1e3<this.deadline-
1e3}};const w=65e3;const y="github-actions[bot]";async function g(n){try{const{viewer:t}=await n.graphql("query { viewer { login } }");return[t.login,`${t.login}[bot]`]}catch{return[y]}}async function T(n,t,{
marker:e,text:r,mayCreate:s}){const{owner:a,repo:c,number:o}=t;const d=`${e}
${r}`;const m=await n.paginate(n.rest.issues.listComments,{owner:a,repo:c,issue_number:o,per_page:100});const h=m.filter(x=>x.body?.startsWith(e));const i=h.length>0?await g(n):[];const u=h.find(({user:x})=>i.
includes(x?.login??""));const v=u?u.body?.trim()!==d.trim():s;if(!v)return"done";const{data:O}=await n.rest.pulls.get({owner:a,repo:c,pull_number:o});if(O.head.sha!==t.headSha)return"outdated";if(u)await n.
rest.issues.updateComment({owner:a,repo:c,comment_id:u.id,body:d});else await n.rest.issues.createComment({owner:a,repo:c,issue_number:o,body:d,...N});return"done"};const $="Regenerate CMake with cmak\
e-rig";const p=`mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`;const S=`query ($owner: String!, $repo: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) {
    ref(qualifiedName: $ref) {
      target { ... on Commit { messageHeadline parents(first: 1) { nodes { oid } } } }
    }
  }
}`;async function V(n,t){const e={owner:t.owner,repo:t.repo,ref:`refs/heads/${t.headBranch}`};const{repository:r}=await n.graphql(S,e);const s=r.ref?.target;return s?.messageHeadline===$&&s.parents.nodes[0]?.
oid===t.headSha}async function z(n,t,e){const r=e.map(({path:s,after:a})=>({path:s,contents:Buffer.from(a).toString("base64")}));await n.graphql(p,{input:{branch:{repositoryNameWithOwner:`${t.owner}/${t.
repo}`,branchName:t.headBranch},expectedHeadOid:t.headSha,message:{headline:$,body:t.headBranch.startsWith("dependabot/")?"[dependabot skip]":""},fileChanges:{additions:r}},...N})}function Q(n,t){let e=false;
return async r=>{try{await z(r,n,t)}catch(s){e||=(s.status??0)>=500;if(!e||!await V(r,n))throw s}}}var Z=l(3857);var Y=l(968);var B=l(4285);;const X=30;function q(n){const t=n.filter(({severity:e,replacement:r})=>e===
"error"&&r!==void 0);return[...(0,Y.$z)(t,({file:e,line:r})=>[e,r].join(":")).values()].flatMap(e=>{const{file:r,line:s,excerpt:a}=e[0]??{};if(!r||!s||!a)return[];const c=e.toSorted((h,i)=>(i.column??
0)-(h.column??0)).reduce((h,{column:i=1,endColumn:u=1,replacement:v=""})=>h.slice(0,i-1)+v+h.slice(u-1),a);const o=(0,A.createHash)("sha256").update(`${r}
${a}`).digest("hex").slice(0,16);const d=`<!-- cmake-rig suggestion ${o} -->`;const m=e.map(h=>(0,B.CS)((0,C.P8)(h)));return{path:r,line:s,original:a,marker:d,body:[d,...m,(0,B.OF)(c,"suggestion")].join(
"\n\n")}})}function _(n){const t=(0,Z.i)(n).flatMap(e=>e.hunks);return new Map(t.flatMap(({newStart:e,lines:r})=>r.filter(s=>/^[ +]/.test(s)).map((s,a)=>[e+a,s.slice(1)])))}async function tt(n,t,e){const r={
owner:t.owner,repo:t.repo,pull_number:t.number};const s=new Set(e.map(({path:u})=>u));const a=await n.paginate(n.rest.pulls.listFiles,{...r,per_page:100});const c=new Map(a.filter(({filename:u})=>s.has(
u)).map(({filename:u,patch:v=""})=>[u,_(v)]));const o=e.filter(({path:u,line:v,original:O})=>c.get(u)?.get(v)?.replace(/^\ufeff|\r$/g,"")===O);if(o.length===0)return;const d=await n.paginate(n.rest.pulls.
listReviewComments,{...r,per_page:100});const m=new Set(d.map(({body:u})=>u.split(/\r?\n/,1)[0]));const h=o.filter(({marker:u})=>!m.has(u)).slice(0,X).map(({path:u,line:v,body:O})=>({path:u,line:v,side:"\
RIGHT",body:O}));if(h.length===0)return;const i="cmake-rig suggests corrections for these cells.";await n.rest.pulls.createReview({...r,commit_id:t.headSha,event:"COMMENT",body:i,comments:h,...N})};const et="\
A fork's pull request gets a read-only token, except under pull_request_target. The annotations and the job summary have every finding.";const nt="The branch is protected, and this token may not commi\
t to it. Run the job summary's command, or give a github-token that may bypass the rule.";function st(n,t,{hasReadOnlyToken:e}){const{status:r,message:s,response:a,errors:c=[]}=n;const o=c.map(({type:i})=>i);
const d=r===429||/rate limit/i.test(s)||a?.headers?.["retry-after"]!==void 0;if(d)return"GitHub's rate limit was reached. Run the job again later.";const m=o.includes("BRANCH_PROTECTION_RULE_VIOLATION")||
/protected branch|rule violation/i.test(s);if(m)return nt;if(o.includes("STALE_DATA")||r===422){return"The pull request has probably moved on, and its next run will try again."}if(r===401)return"githu\
b-token is not valid.";if(r!==403&&r!==404&&!o.includes("FORBIDDEN")){return"Run the job again later."}if(e)return et;const h=new Set(t.map(i=>i==="autofix"?"contents":"pull-requests"));return`Grant t\
he job ${[...h].map(i=>`"${i}: write"`).join(" and ")}.`}async function rt(n,t,{comment:e,suggestions:r,fixes:s}){let a=false;const c=new Map;if(e){c.set("comment",async O=>{a=await T(O,t,e)==="outdat\
ed"})}if(r.length>0){c.set("suggest",O=>tt(O,t,r))}if(s.length>0)c.set("autofix",Q(t,s));const o=new f(n);const d=new Map;for(const[O,x]of c){const G=o.hasTime?await o.attempt(x):{message:"the time wa\
s up"};if(G)d.set(O,G)}const[m]=d.values();if(!m)return{isOutdated:a};const h=[...d.keys()];const i=(0,E.TL)(m.message.replaceAll(n,"***").replace(/\s+/g," "));const u=`${(0,E.KE)(h)} could not be don\
e. GitHub's API answered ${m.status?`${m.status}, `:""}${i}.`;const v=st(m,h,t);return{failure:(0,C.$e)("github-api",u,{hint:v}),isOutdated:a}}var at=l(2296);var ot=l(8850);var j=l(5455);var it=l(7774);
var ct=l(8429);var ut=l(4942);var U=l(7410);var k=l(4821);;function K(n,t){return n.tablePairs().flatMap(({source:{table:e,items:r},blockOf:s})=>r.flatMap((a,c)=>{const o=(0,U.JT)(a);return o?{table:e,
test:o,port:t.get(o)??(0,U.JT)(s[c]?.item)?.port}:[]}))}function dt(n,t){const e=t.table.header.kind.columns.map(({name:s})=>({field:s,from:(0,k.WC)(n.test,s).text,to:(0,k.WC)(t.test,s).text}));const r=n.
port&&t.port?[{field:"port",from:String(n.port),to:String(t.port)}]:[];return[...e,...r].filter(({from:s,to:a})=>s!==a)}function lt(n,t){if(n){return n.table.faulty.has(n.test)||t.table.faulty.has(t.test)?
"":(0,U.g7)(dt(n,t))}const e=(0,k.WC)(t.test,"timeout").text;return["added",e&&`timeout ${e}`,t.port?`port ${t.port}`:""].filter(Boolean).join(", ")}function ft(n,{reading:t,changes:e}){const r=new Map(
(0,ut.CZ)(e,"port").flatMap(({entries:i,to:u})=>i.map(v=>[v,u])));const[s,a]=[K(n,new Map),K(t,r)];const c=(0,ct.Pe)(a,s,({table:i,test:u})=>`${i.file}\0${u.name}`,({table:i,test:u})=>(0,U.Ac)(i.codec,
u));const o=new Set(c.values());const d=new Set(t.pairs().map(({source:i})=>i.file));const m=new Set(t.selected().filter(i=>!d.has(i)));const h=s.filter(i=>!o.has(i)&&!m.has(i.table.file));return[...a.
map(i=>({row:i,change:lt(c.get(i),i)})),...h.map(i=>({row:i,change:"removed"}))].flatMap(({row:i,change:u})=>u?{file:i.table.file,test:i.test.name,change:u}:[])}var mt=l(7669);;const pt="The comment w\
as left alone, as the pull request has a newer commit.";async function ht({history:n,plan:t}){const e=t&&await n?.base();if(!t||!e||e instanceof b.HR)return[];const r=ft(await it.z.of(e),t);const s=r.
map(({test:c,file:o,change:d})=>[c,d,o]);const a=["Test","Change","Table"];return s.length>0?[{title:"What this does to the tests",columns:a,rows:s}]:[]}async function gt(n){const{inputs:t,report:e,invocation:r,
event:s}=n;const a=[t["working-directory"],...t.paths].join("\n");const c=(0,A.createHash)("sha256").update(a).digest("hex").slice(0,12);const o=e.diagnostics.map(m=>({...m,output:void 0}));const d={...e,
diagnostics:o,listings:await ht(n)};return{marker:a==="."?"<!-- cmake-rig -->":`<!-- cmake-rig ${c} -->`,text:await(0,B.xE)(d,{advice:(0,at.c)(e,r),filesUrl:s.filesUrl,limit:w}),mayCreate:t.comment===
"always"||(0,ot.Cs)(e)}}async function wt({inputs:n,event:t,pull:e,history:r,plan:s}){if(!n.autofix||!r||!s?.rewrites.length||(0,j.l)(s.findings))return[];if(t.isPullRequestTarget){return new b.HR("a \
pull request is only read under pull_request_target")}if(e.isFork)return new b.HR("a fork's branch cannot be written to");const a=await r.at(e.headSha);if(a instanceof b.HR)return new b.HR(`the head c\
annot be read (${a.reason})`);const c={...a.settings,force:false,prune:false,"keep-edits":true};const o=await(0,j.C)({...a,settings:c},r);if(o instanceof b.HR||(0,j.l)(o.findings)){return new b.HR("th\
e branch has findings that need a person")}const d=new Set(F(s));return o.rewrites.length>0&&F(o).every(m=>d.has(m))?o.rewrites:new b.HR("the branch needs the base branch merged in first")}function F({
changes:n}){return n.filter(({action:t,kind:e})=>t==="apply"&&e!=="port").map(mt.x2)}function yt(n){return[(0,C.$e)("github-api",`The pull request was not updated, as ${n}.`)]}async function bt(n){const{
inputs:t,pull:e,report:r}=n;const s=t.comment==="never"?void 0:await gt(n);const a=t.suggest?q(r.diagnostics):[];const c=await wt(n);const o=c instanceof b.HR?[]:c;const d=[];if(s||a.length>0||o.length>
0){const h=t["github-token"];if(!h)return yt("github-token is empty");const{failure:i,isOutdated:u}=await rt(h,e,{comment:s,suggestions:a,fixes:o});if(i)return[i];if(u)d.push((0,C.lm)("github-api",pt))}
if(c instanceof b.HR){return[(0,C.$e)("github-api",c.about("autofix made no commit"),{hint:"The job summary has the command to run on the branch."})]}const m=(0,E.KE)(o.map(({path:h})=>h));if(m)d.push(
(0,C.lm)("github-api",`autofix committed ${m} to ${e.headBranch}.`));return d}}),7669:(function(J,P,l){l.d(P,{VS:function(){return N},e$:function(){return I},x2:function(){return M}});var A=l(968);var C=l(
5032);var b=l(4942);var E=l(7410);const W=200;function R(f){const{source:w,output:y}=f.pair;const{codec:g}=w;switch(f.kind){case"header":return[y.state,w.items.map(T=>(0,E.kl)(g,T))];case"conflict":return y.
before;case"field":return[g.keyOf(f.entry),f.field,f.from,f.to];case"missing":case"outdated":{const{item:T}=f;return[(0,E.kl)(g,T),T instanceof E.fz&&T.details.neededBy?.()]}case"extra":case"hand-writ\
ten":case"file-gone":return(0,C.k8)(y,f.block);case"also-kept":return(0,E.kl)(g,f.entry);case"order":return[f.among,w.file];case"port":return D(f.entries[0]?.name,f.from,f.width)}}function D(f,w,y){return[
f,w,y]}function M(f){return JSON.stringify([f.kind,R(f)])}function H({code:f,test:w,facts:y,excerpt:g,column:T=1,endColumn:$=1,file:p}){const S=g?.slice(T-1,Math.min($-1,T+W));return JSON.stringify([f,
w,y??S??p])}function L(f){const w=(0,A.Tr)(f);return y=>{const g=w.get(y)??0;if(g>0)w.set(y,g-1);return g>0}}function I(f,w){const y=L(w.map(M));const g=new Set((0,b.CZ)(w,"port").flatMap(({clash:p})=>p?.
kind==="overlap"?JSON.stringify(D(p.name,p.port,p.width)):[]));const T=f.map(p=>{if(p.kind==="order"&&p.among==="entries"){return{...p,isOld:p.side==="unknown"}}const S=p.kind==="port"&&g.has(JSON.stringify(
R(p)));return{...p,isOld:y(M(p))||S}});const $=new Set((0,b.CZ)(T,"missing").map(({isOld:p,replaces:S})=>p?void 0:S));return T.map(p=>p.kind==="hand-written"&&$.has(p.block)?{...p,isOld:false}:p)}function N(f,w){
const y=L(w.map(H));return f.map(g=>y(H(g))?{...g,severity:"notice"}:g)}})};;
