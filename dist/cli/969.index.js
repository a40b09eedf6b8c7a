"use strict";exports.id=969;exports.ids=[969];exports.modules={969:(function(C,i,s){s.r(i);s.d(i,{runEnv:function(){return T}});var d=s(8161);var K=s.n(d);var c=s(2869);var u=s(5324);var m=s(164);var I=s(8655);var a=s(
2915);var f=s(2794);var E=s(8850);var e=s(2172);var O=s(692);async function T(v,o,D){const[t,...j]=D;const{report:r,ready:n}=await(0,e.z)(v,t?D:void 0);if(o.format==="json"&&!t){const L=n?.environment.
exports.map(({name:U,value:B})=>[U,B]);const R=n&&{environment:(0,a.NE)(n.environment),exports:Object.fromEntries(L??[])};process.stdout.write((0,f.Q)(r,R));return(0,E.$u)(r)}await(0,O.x3)(o.verbose?r:
{...r,listings:[]},o,process.stderr);if(!n)return(0,E.$u)(r);if(!t){process.stdout.write((0,a.A2)(n.environment));return 0}const{status:M,signal:_,startError:P=""}=await(0,m.I)(t,j,{cwd:v.cwd,variables:(0,
e.j)(n.environment)});(0,I.v$)(n.folder);if(M!==void 0)return M;if(_){if(_!=="SIGUSR1")process.kill(process.pid,_);return 128+d.constants.signals[_]}const A=[(0,c.z3)("bad-usage",`${(0,u.TL)(t)} canno\
t be started (${P}).`)];await(0,O.x3)((0,E.EI)({diagnostics:A}),o,process.stderr);return P==="ENOENT"?127:126}})};;
