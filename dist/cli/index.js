#!/usr/bin/env node
(function(){var te={1916:(function(z,H){"use strict";var t;t=true;H.Io=t=void 0;var M=new Uint32Array(65536);var _=function(v,y){var l=v.length;var h=y.length;var m=1<<l-1;var r=-1;var f=0;var a=l;var n=l;
while(n--){M[v.charCodeAt(n)]|=1<<n}for(n=0;n<h;n++){var s=M[y.charCodeAt(n)];var i=s|f;s|=(s&r)+r^r;f|=~(s|r);r&=s;if(f&m){a++}if(r&m){a--}f=f<<1|1;r=r<<1|~(i|f);f&=i}n=l;while(n--){M[v.charCodeAt(n)]=
0}return a};var P=function(v,y){var l=y.length;var h=v.length;var m=[];var r=[];var f=Math.ceil(l/32);var a=Math.ceil(h/32);for(var n=0;n<f;n++){r[n]=-1;m[n]=0}var s=0;for(;s<a-1;s++){var i=0;var c=-1;
var e=s*32;var o=Math.min(32,h)+e;for(var p=e;p<o;p++){M[v.charCodeAt(p)]|=1<<p}for(var n=0;n<l;n++){var C=M[y.charCodeAt(n)];var B=r[n/32|0]>>>n&1;var D=m[n/32|0]>>>n&1;var W=C|i;var L=((C|D)&c)+c^c|
C|D;var T=i|~(L|c);var g=c&L;if(T>>>31^B){r[n/32|0]^=1<<n}if(g>>>31^D){m[n/32|0]^=1<<n}T=T<<1|B;g=g<<1|D;c=g|~(W|T);i=T&W}for(var p=e;p<o;p++){M[v.charCodeAt(p)]=0}}var E=0;var u=-1;var d=s*32;var A=Math.
min(32,h-d)+d;for(var p=d;p<A;p++){M[v.charCodeAt(p)]|=1<<p}var U=h;for(var n=0;n<l;n++){var C=M[y.charCodeAt(n)];var B=r[n/32|0]>>>n&1;var D=m[n/32|0]>>>n&1;var W=C|E;var L=((C|D)&u)+u^u|C|D;var T=E|
~(L|u);var g=u&L;U+=T>>>h-1&1;U-=g>>>h-1&1;if(T>>>31^B){r[n/32|0]^=1<<n}if(g>>>31^D){m[n/32|0]^=1<<n}T=T<<1|B;g=g<<1|D;u=g|~(W|T);E=T&W}for(var p=d;p<A;p++){M[v.charCodeAt(p)]=0}return U};var O=function(v,y){
if(v.length<y.length){var l=y;y=v;v=l}if(y.length===0){return v.length}if(v.length<=32){return _(v,y)}return P(v,y)};H.Io=O;var I=function(v,y){var l=Infinity;var h=0;for(var m=0;m<y.length;m++){var r=O(
v,y[m]);if(r<l){l=r;h=m}}return y[h]};t=I}),8728:(function(z,H,t){(function(M,_){if(typeof define==="function"&&define.amd){define([],_)}else if(true){z.exports=_()}else{}})(this,function M(){"use str\
ict";var _=(function(){if(typeof self!=="undefined"){return self}if(typeof window!=="undefined"){return window}if(typeof _!=="undefined"){return _}return{}})();function P(){var u=_.URL||_.webkitURL||null;
var d=M.toString();return l.BLOB_URL||(l.BLOB_URL=u.createObjectURL(new Blob(["var global = (function() { if (typeof self !== 'undefined') { return self; } if (typeof window !== 'undefined') { return \
window; } if (typeof global !== 'undefined') { return global; } return {}; })(); global.IS_PAPA_WORKER=true; ","(",d,")();"],{type:"text/javascript"})))}var O=!_.document&&!!_.postMessage,I=_.IS_PAPA_WORKER||
false;var v={},y=0;var l={};l.parse=m;l.unparse=r;l.RECORD_SEP=String.fromCharCode(30);l.UNIT_SEP=String.fromCharCode(31);l.BYTE_ORDER_MARK="\uFEFF";l.BAD_DELIMITERS=["\r","\n",'"',l.BYTE_ORDER_MARK];
l.WORKERS_SUPPORTED=!O&&!!_.Worker;l.NODE_STREAM_INPUT=1;l.LocalChunkSize=1024*1024*10;l.RemoteChunkSize=1024*1024*5;l.DefaultDelimiter=",";l.Parser=p;l.ParserHandle=e;l.NetworkStreamer=a;l.FileStreamer=
n;l.StringStreamer=s;l.ReadableStreamStreamer=i;if(typeof PAPA_BROWSER_CONTEXT==="undefined"){l.DuplexStreamStreamer=c}if(I){_.onmessage=L}function h(u){if(u.charCodeAt(0)===65279){return u.slice(1)}return u}
function m(u,d){d=d||{};var A=d.dynamicTyping||false;if(E(A)){d.dynamicTypingFunction=A;A={}}d.dynamicTyping=A;d.transform=E(d.transform)?d.transform:false;if(d.downloadTimeout!==void 0){var U=parseInt(
d.downloadTimeout);if(isNaN(U)){throw new Error("Config downloadTimeout value ("+d.downloadTimeout+") not parsable by parseInt(val).")}d.downloadTimeout=U}if(d.worker&&l.WORKERS_SUPPORTED){var Y=C();Y.
userStep=d.step;Y.userChunk=d.chunk;Y.userComplete=d.complete;Y.userError=d.error;d.step=E(d.step);d.chunk=E(d.chunk);d.complete=E(d.complete);d.error=E(d.error);delete d.worker;Y.postMessage({input:u,
config:d,workerId:Y.id});return}var b=null;if(u===l.NODE_STREAM_INPUT&&typeof PAPA_BROWSER_CONTEXT==="undefined"){b=new c(d);return b.getStream()}else if(typeof u==="string"){u=h(u);if(d.download)b=new a(
d);else b=new s(d)}else if(u.readable===true&&E(u.read)&&E(u.on)){b=new i(d)}else if(_.File&&u instanceof File||u instanceof Object)b=new n(d);return b.stream(u)}function r(u,d){var A=false;var U=true;
var Y=",";var b="\r\n";var j='"';var w=j+j;var k=false;var V=null;var K=false;Q();var N=new RegExp(o(j),"g");if(typeof u==="string")u=JSON.parse(u);if(Array.isArray(u)){if(!u.length)return F(V,u,k);else if(Array.
isArray(u[0]))return F(null,u,k);else if(typeof u[0]==="object")return F(V||Object.keys(u[0]),u,k)}else if(typeof u==="object"){if(typeof u.data==="string")u.data=JSON.parse(u.data);if(Array.isArray(u.
data)){if(!u.fields)u.fields=u.meta&&u.meta.fields||V;if(!u.fields)u.fields=Array.isArray(u.data[0])?u.fields:typeof u.data[0]==="object"?Object.keys(u.data[0]):[];if(!Array.isArray(u.data[0])&&typeof u.
data[0]!=="object")u.data=[u.data]}return F(u.fields||[],u.data||[],k)}throw new Error("Unable to serialize unrecognized input");function Q(){if(typeof d!=="object")return;if(typeof d.delimiter==="str\
ing"&&!l.BAD_DELIMITERS.filter(function(q){return d.delimiter.indexOf(q)!==-1}).length){Y=d.delimiter}if(typeof d.quotes==="boolean"||typeof d.quotes==="function"||Array.isArray(d.quotes))A=d.quotes;if(typeof d.
skipEmptyLines==="boolean"||typeof d.skipEmptyLines==="string")k=d.skipEmptyLines;if(typeof d.newline==="string")b=d.newline;if(typeof d.quoteChar==="string"){j=d.quoteChar;w=j+j}if(typeof d.header===
"boolean")U=d.header;if(Array.isArray(d.columns)){if(d.columns.length===0)throw new Error("Option columns is empty");V=d.columns}if(d.escapeChar!==void 0){w=d.escapeChar+j}if(d.escapeFormulae instanceof
RegExp){K=d.escapeFormulae}else if(typeof d.escapeFormulae==="boolean"&&d.escapeFormulae){K=/^[=+\-@\t\r].*$/}}function F(q,et,rt){var nt="";if(typeof q==="string")q=JSON.parse(q);if(typeof et==="stri\
ng")et=JSON.parse(et);var mt=Array.isArray(q)&&q.length>0;var pt=!Array.isArray(et[0]);if(mt&&U){for(var dt=0;dt<q.length;dt++){if(dt>0)nt+=Y;nt+=Z(q[dt],dt)}if(et.length>0)nt+=b}for(var ct=0;ct<et.length;ct++){
var Pt=mt?q.length:et[ct].length;var bt=false;var ut=mt?Object.keys(et[ct]).length===0:et[ct].length===0;if(rt&&!mt){bt=rt==="greedy"?et[ct].join("").trim()==="":et[ct].length===1&&(et[ct][0]===null||
et[ct][0]===void 0||et[ct][0].length===0)}if(rt==="greedy"&&mt){var it=[];for(var ht=0;ht<Pt;ht++){var vt=pt?q[ht]:ht;it.push(et[ct][vt])}bt=it.join("").trim()===""}if(!bt){for(var ot=0;ot<Pt;ot++){if(ot>
0&&!ut)nt+=Y;var _t=mt&&pt?q[ot]:ot;nt+=Z(et[ct][_t],ot)}if(ct<et.length-1&&(!rt||Pt>0&&!ut)){nt+=b}}}return nt}function Z(q,et){if(typeof q==="undefined"||q===null)return"";if(q.constructor===Date){if(isNaN(
q.getTime()))return"";return q.toISOString()}var rt=false;var nt=q.toString();if(K&&typeof q!=="number"&&typeof q!=="bigint"&&typeof q!=="boolean"&&K.test(nt)){nt="'"+nt;q=nt;rt=true}var mt=nt.replace(
N,w);rt=rt||A===true||typeof A==="function"&&A(q,et)||Array.isArray(A)&&A[et]||ft(mt,l.BAD_DELIMITERS)||mt.indexOf(Y)>-1||nt.indexOf(j)>-1||mt.charAt(0)===" "||mt.charAt(mt.length-1)===" ";return rt?j+
mt+j:mt}function ft(q,et){for(var rt=0;rt<et.length;rt++)if(q.indexOf(et[rt])>-1)return true;return false}}function f(u){this._handle=null;this._finished=false;this._completed=false;this._halted=false;
this._input=null;this._baseIndex=0;this._partialLine="";this._rowCount=0;this._start=0;this._nextChunk=null;this.isFirstChunk=true;this._completeResults={data:[],errors:[],meta:{}};d.call(this,u);this.
parseChunk=function(A,U){const Y=parseInt(this._config.skipFirstNLines)||0;if(this.isFirstChunk&&Y>0){let K=this._config.newline;if(!K){const Q=this._config.quoteChar||'"';K=this._handle.guessLineEndings(
A,Q)}const N=A.split(K);A=[...N.slice(Y)].join(K)}if(this.isFirstChunk&&E(this._config.beforeFirstChunk)){var b=this._config.beforeFirstChunk(A);if(b!==void 0)A=b}this.isFirstChunk=false;this._halted=
false;var j=this._partialLine+A;this._partialLine="";var w=this._handle.parse(j,this._baseIndex,!this._finished);if(this._handle.paused()||this._handle.aborted()){this._halted=true;return}var k=w.meta.
cursor;if(!this._finished){this._partialLine=j.substring(k-this._baseIndex);this._baseIndex=k}if(w&&w.data)this._rowCount+=w.data.length;var V=this._finished||this._config.preview&&this._rowCount>=this.
_config.preview;if(I){_.postMessage({results:w,workerId:l.WORKER_ID,finished:V})}else if(E(this._config.chunk)&&!U){this._config.chunk(w,this._handle);if(this._handle.paused()||this._handle.aborted()){
this._halted=true;return}w=void 0;this._completeResults=void 0}if(!this._config.step&&!this._config.chunk){this._completeResults.data=this._completeResults.data.concat(w.data);this._completeResults.errors=
this._completeResults.errors.concat(w.errors);this._completeResults.meta=w.meta}if(!this._completed&&V&&E(this._config.complete)&&(!w||!w.meta.aborted)){this._config.complete(this._completeResults,this.
_input);this._completed=true}if(!V&&(!w||!w.meta.paused))this._nextChunk();return w};this._sendError=function(A){if(E(this._config.error))this._config.error(A);else if(I&&this._config.error){_.postMessage(
{workerId:l.WORKER_ID,error:A,finished:false})}};function d(A){var U=T(A);U.chunkSize=parseInt(U.chunkSize);if(!A.step&&!A.chunk)U.chunkSize=null;this._handle=new e(U);this._handle.streamer=this;this.
_config=U}}function a(u){u=u||{};if(!u.chunkSize)u.chunkSize=l.RemoteChunkSize;f.call(this,u);var d;if(O){this._nextChunk=function(){this._readChunk();this._chunkLoaded()}}else{this._nextChunk=function(){
this._readChunk()}}this.stream=function(U){this._input=U;this._nextChunk()};this._readChunk=function(){if(this._finished){this._chunkLoaded();return}d=new XMLHttpRequest;if(this._config.withCredentials){
d.withCredentials=this._config.withCredentials}if(!O){d.onload=g(this._chunkLoaded,this);d.onerror=g(this._chunkError,this)}d.ontimeout=g(this._chunkTimeout,this);d.open(this._config.downloadRequestBody?
"POST":"GET",this._input,!O);if(this._config.downloadTimeout&&!O){d.timeout=this._config.downloadTimeout}if(this._config.downloadRequestHeaders){var U=this._config.downloadRequestHeaders;for(var Y in U){
d.setRequestHeader(Y,U[Y])}}if(this._config.chunkSize){var b=this._start+this._config.chunkSize-1;d.setRequestHeader("Range","bytes="+this._start+"-"+b)}try{d.send(this._config.downloadRequestBody)}catch(j){
this._chunkError(j.message)}if(O&&d.status===0)this._chunkError()};this._chunkLoaded=function(){if(d.readyState!==4)return;if(d.status<200||d.status>=400){this._chunkError();return}this._start+=this._config.
chunkSize?this._config.chunkSize:d.responseText.length;this._finished=!this._config.chunkSize||this._start>=A(d);this.parseChunk(d.responseText)};this._chunkError=function(U){var Y=d.statusText||U;this.
_sendError(new Error(Y))};this._chunkTimeout=function(){this._chunkError("Request timed out after "+this._config.downloadTimeout+"ms")};function A(U){var Y=U.getResponseHeader("Content-Range");if(Y===
null){return-1}return parseInt(Y.substring(Y.lastIndexOf("/")+1))}}a.prototype=Object.create(f.prototype);a.prototype.constructor=a;function n(u){u=u||{};if(!u.chunkSize)u.chunkSize=l.LocalChunkSize;f.
call(this,u);var d,A;var U=typeof FileReader!=="undefined";this.stream=function(Y){this._input=Y;A=Y.slice||Y.webkitSlice||Y.mozSlice;if(U){d=new FileReader;d.onload=g(this._chunkLoaded,this);d.onerror=
g(this._chunkError,this)}else d=new FileReaderSync;this._nextChunk()};this._nextChunk=function(){if(!this._finished&&(!this._config.preview||this._rowCount<this._config.preview))this._readChunk()};this.
_readChunk=function(){var Y=this._input;if(this._config.chunkSize){var b=Math.min(this._start+this._config.chunkSize,this._input.size);Y=A.call(Y,this._start,b)}var j=d.readAsText(Y,this._config.encoding);
if(!U)this._chunkLoaded({target:{result:j}})};this._chunkLoaded=function(Y){this._start+=this._config.chunkSize;this._finished=!this._config.chunkSize||this._start>=this._input.size;this.parseChunk(Y.
target.result)};this._chunkError=function(){this._sendError(d.error)}}n.prototype=Object.create(f.prototype);n.prototype.constructor=n;function s(u){u=u||{};f.call(this,u);var d;this.stream=function(A){
d=A;return this._nextChunk()};this._nextChunk=function(){if(this._finished)return;var A=this._config.chunkSize;var U;if(A){U=d.substring(0,A);d=d.substring(A)}else{U=d;d=""}this._finished=!d;return this.
parseChunk(U)}}s.prototype=Object.create(s.prototype);s.prototype.constructor=s;function i(u){u=u||{};f.call(this,u);var d=[];var A=true;var U=false;this.pause=function(){f.prototype.pause.apply(this,
arguments);this._input.pause()};this.resume=function(){f.prototype.resume.apply(this,arguments);this._input.resume()};this.stream=function(Y){this._input=Y;this._input.on("data",this._streamData);this.
_input.on("end",this._streamEnd);this._input.on("error",this._streamError)};this._checkIsFinished=function(){if(U&&d.length===1){this._finished=true}};this._nextChunk=function(){this._checkIsFinished();
if(d.length){this.parseChunk(d.shift())}else{A=true}};this._streamData=g(function(Y){try{d.push(typeof Y==="string"?Y:Y.toString(this._config.encoding));if(A){A=false;this._checkIsFinished();this.parseChunk(
d.shift())}}catch(b){this._streamError(b)}},this);this._streamError=g(function(Y){this._streamCleanUp();this._sendError(Y)},this);this._streamEnd=g(function(){this._streamCleanUp();U=true;this._streamData(
"")},this);this._streamCleanUp=g(function(){this._input.removeListener("data",this._streamData);this._input.removeListener("end",this._streamEnd);this._input.removeListener("error",this._streamError)},
this)}i.prototype=Object.create(f.prototype);i.prototype.constructor=i;function c(u){var d=t(2203).Duplex;var A=T(u);var U=true;var Y=false;var b=[];var j=null;this._onCsvData=function(w){var k=w.data;
if(!j.push(k)&&!this._handle.paused()){this._handle.pause()}};this._onCsvComplete=function(){j.push(null)};A.step=g(this._onCsvData,this);A.complete=g(this._onCsvComplete,this);f.call(this,A);this._nextChunk=
function(){if(Y&&b.length===1){this._finished=true}if(b.length){b.shift()()}else{U=true}};this._addToParseQueue=function(w,k){b.push(g(function(){this.parseChunk(typeof w==="string"?w:w.toString(A.encoding));
if(E(k)){return k()}},this));if(U){U=false;this._nextChunk()}};this._onRead=function(){if(this._handle.paused()){this._handle.resume()}};this._onWrite=function(w,k,V){this._addToParseQueue(w,V)};this.
_onWriteComplete=function(){Y=true;this._addToParseQueue("")};this.getStream=function(){return j};j=new d({readableObjectMode:true,decodeStrings:false,read:g(this._onRead,this),write:g(this._onWrite,this)});
j.once("finish",g(this._onWriteComplete,this))}if(typeof PAPA_BROWSER_CONTEXT==="undefined"){c.prototype=Object.create(f.prototype);c.prototype.constructor=c}function e(u){var d=Math.pow(2,53);var A=-d;
var U=/^\s*-?(\d+\.?|\.\d+|\d+\.\d+)([eE][-+]?\d+)?\s*$/;var Y=/^((\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d\.\d+([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z))|(\d{4}-[01]\d-[0-3]\dT[0-2]\d:[0-5]\d([+-][0-2]\d:[0-5]\d|Z)))$/;
var b=this;var j=0;var w=0;var k;var V;var K=false;var N=false;var Q;var F=[];var Z={data:[],errors:[],meta:{}};if(E(u.step)){var ft=u.step;u.step=function(ut){Z=ut;if(nt())rt();else{rt();if(Z.data.length===
0)return;j+=ut.data.length;if(u.preview&&j>u.preview)V.abort();else{Z.data=Z.data[0];ft(Z,b)}}}}this.parse=function(ut,it,ht){var vt=u.quoteChar||'"';if(!u.newline)u.newline=this.guessLineEndings(ut,vt);
Q=false;if(!u.delimiter){var ot=Pt(ut,u.newline,u.skipEmptyLines,u.comments,u.delimitersToGuess);if(ot.successful)u.delimiter=ot.bestDelimiter;else{Q=true;u.delimiter=l.DefaultDelimiter}Z.meta.delimiter=
u.delimiter}else if(E(u.delimiter)){u.delimiter=u.delimiter(ut);Z.meta.delimiter=u.delimiter}var _t=T(u);_t.header=nt();if(u.preview&&u.header)_t.preview++;k=ut;V=new p(_t);Z=V.parse(k,it,ht);rt();return K?
{meta:{paused:true}}:Z||{meta:{paused:false}}};this.paused=function(){return K};this.pause=function(){K=true;V.abort();k=E(u.chunk)?"":k.substring(V.getCharIndex())};this.resume=function(){if(b.streamer.
_halted){K=false;b.streamer.parseChunk(k,true)}else{setTimeout(b.resume,3)}};this.aborted=function(){return N};this.abort=function(){N=true;V.abort();Z.meta.aborted=true;if(E(u.complete))u.complete(Z);
k=""};this.guessLineEndings=function(ut,it){ut=ut.substring(0,1024*1024);var ht=new RegExp(o(it)+"([^]*?)"+o(it),"gm");ut=ut.replace(ht,"");var vt=ut.split("\r");var ot=ut.split("\n");var _t=ot.length>
1&&ot[0].length<vt[0].length;if(vt.length===1||_t)return"\n";var Et=0;for(var Ot=0;Ot<vt.length;Ot++){if(vt[Ot][0]==="\n")Et++}return Et>=vt.length/2?"\r\n":"\r"};function q(ut){return u.skipEmptyLines===
"greedy"?ut.join("").trim()==="":ut.length===1&&ut[0].length===0}function et(ut){if(U.test(ut)){var it=parseFloat(ut);if(it>A&&it<d){return true}}return false}function rt(){if(Z&&Q){bt("Delimiter","Un\
detectableDelimiter","Unable to auto-detect delimiting character; defaulted to '"+l.DefaultDelimiter+"'");Q=false}if(u.skipEmptyLines){Z.data=Z.data.filter(function(ut){return!q(ut)})}if(nt())mt();return ct()}
function nt(){return u.header&&F.length===0}function mt(){if(!Z)return;function ut(ht){F.push(ht)}if(Array.isArray(Z.data[0])){for(var it=0;nt()&&it<Z.data.length;it++)Z.data[it].forEach(ut);Z.data.splice(
0,1)}else Z.data.forEach(ut)}function pt(ut){if(u.dynamicTypingFunction&&u.dynamicTyping[ut]===void 0){u.dynamicTyping[ut]=u.dynamicTypingFunction(ut)}return(u.dynamicTyping[ut]||u.dynamicTyping)===true}
function dt(ut,it){if(pt(ut)){if(it==="true"||it==="TRUE")return true;else if(it==="false"||it==="FALSE")return false;else if(et(it))return parseFloat(it);else if(Y.test(it))return new Date(it);else return it===
""?null:it}return it}function ct(){if(!Z||!u.header&&!u.dynamicTyping&&!u.transform)return Z;function ut(ht,vt){var ot=u.header?{}:[];var _t;for(_t=0;_t<ht.length;_t++){var Et=_t;var Ot=ht[_t];if(u.header)
Et=_t>=F.length?"__parsed_extra":F[_t];if(u.transform)Ot=u.transform(Ot,Et);Ot=dt(Et,Ot);if(Et==="__parsed_extra"){ot[Et]=ot[Et]||[];ot[Et].push(Ot)}else ot[Et]=Ot}if(u.header){if(_t>F.length)bt("Fiel\
dMismatch","TooManyFields","Too many fields: expected "+F.length+" fields but parsed "+_t,w+vt);else if(_t<F.length)bt("FieldMismatch","TooFewFields","Too few fields: expected "+F.length+" fields but \
parsed "+_t,w+vt)}return ot}var it=1;if(!Z.data.length||Array.isArray(Z.data[0])){Z.data=Z.data.map(ut);it=Z.data.length}else Z.data=ut(Z.data,0);if(u.header&&Z.meta)Z.meta.fields=F;w+=it;return Z}function Pt(ut,it,ht,vt,ot){
var _t,Et,Ot,Lt;ot=ot||[",","	","|",";",l.RECORD_SEP,l.UNIT_SEP];for(var At=0;At<ot.length;At++){var $t=ot[At];var St=0,Bt=0,Ct=0;Ot=void 0;var It=new p({comments:vt,delimiter:$t,newline:it,preview:10}).
parse(ut);for(var Tt=0;Tt<It.data.length;Tt++){if(ht&&q(It.data[Tt])){Ct++;continue}var Dt=It.data[Tt].length;Bt+=Dt;if(typeof Ot==="undefined"){Ot=Dt;continue}else if(Dt>0){St+=Math.abs(Dt-Ot);Ot=Dt}}
if(It.data.length>0)Bt/=It.data.length-Ct;if(Bt>1.99&&(typeof Et==="undefined"||St<Et||St===Et&&Bt>Lt)){Et=St;_t=$t;Lt=Bt}}u.delimiter=_t;return{successful:!!_t,bestDelimiter:_t}}function bt(ut,it,ht,vt){
var ot={type:ut,code:it,message:ht};if(vt!==void 0){ot.row=vt}Z.errors.push(ot)}}function o(u){return u.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function p(u){u=u||{};var d=u.delimiter;var A=u.newline;var U=u.
comments;var Y=u.step;var b=u.preview;var j=u.fastMode;var w;var k=null;var V=false;if(u.quoteChar===void 0||u.quoteChar===null){w='"'}else{w=u.quoteChar}var K=w;if(u.escapeChar!==void 0){K=u.escapeChar}
if(typeof d!=="string"||d===""||l.BAD_DELIMITERS.indexOf(d)>-1)d=",";if(U===d)throw new Error("Comment character same as delimiter");else if(U===true)U="#";else if(typeof U!=="string"||l.BAD_DELIMITERS.
indexOf(U)>-1)U=false;if(A!=="\n"&&A!=="\r"&&A!=="\r\n")A="\n";var N=0;var Q=false;this.parse=function(F,Z,ft){if(typeof F!=="string")throw new Error("Input must be a string");var q=F.length,et=d.length,
rt=A.length,nt=U.length;var mt=E(Y);N=0;var pt=[],dt=[],ct=[],Pt=0;if(!F)return Ct();if(j||j!==false&&F.indexOf(w)===-1){var bt=F.split(A);for(var ut=0;ut<bt.length;ut++){ct=bt[ut];N+=ct.length;if(ut!==
bt.length-1)N+=A.length;else if(ft)return Ct();if(U&&ct.substring(0,nt)===U)continue;if(mt){pt=[];At(ct.split(d));It();if(Q)return Ct()}else At(ct.split(d));if(b&&ut>=b){pt=pt.slice(0,b);return Ct(true)}}
return Ct()}var it=F.indexOf(d,N);var ht=F.indexOf(A,N);var vt=new RegExp(o(K)+o(w),"g");var ot=F.indexOf(w,N);for(;;){if(F[N]===w){ot=N;N++;for(;;){ot=F.indexOf(w,ot+1);if(ot===-1){if(!ft){dt.push({type:"\
Quotes",code:"MissingQuotes",message:"Quoted field unterminated",row:pt.length,index:N})}return St()}if(ot===q-1){var _t=F.substring(N,ot).replace(vt,w);return St(_t)}if(w===K&&F[ot+1]===K){ot++;continue}
if(w!==K&&ot!==0&&F[ot-1]===K){continue}if(it!==-1&&it<ot+1){it=F.indexOf(d,ot+1)}if(ht!==-1&&ht<ot+1){ht=F.indexOf(A,ot+1)}var Et=ht===-1?it:Math.min(it,ht);var Ot=$t(Et);if(F.substr(ot+1+Ot,et)===d){
ct.push(F.substring(N,ot).replace(vt,w));N=ot+1+Ot+et;if(F[ot+1+Ot+et]!==w){ot=F.indexOf(w,N)}if(it!==-1&&it<N)it=F.indexOf(d,N);if(ht!==-1&&ht<N)ht=F.indexOf(A,N);break}var Lt=$t(ht);if(F.substring(ot+
1+Lt,ot+1+Lt+rt)===A){ct.push(F.substring(N,ot).replace(vt,w));Bt(ot+1+Lt+rt);if(it!==-1&&it<N)it=F.indexOf(d,N);ot=F.indexOf(w,N);if(mt){It();if(Q)return Ct()}if(b&&pt.length>=b)return Ct(true);break}
dt.push({type:"Quotes",code:"InvalidQuotes",message:"Trailing quote on quoted field is malformed",row:pt.length,index:N});ot++;continue}continue}if(U&&ct.length===0&&F.substring(N,N+nt)===U){if(ht===-1)
return Ct();N=ht+rt;ht=F.indexOf(A,N);if(it!==-1&&it<N)it=F.indexOf(d,N);continue}if(it!==-1&&(it<ht||ht===-1)){ct.push(F.substring(N,it));N=it+et;it=F.indexOf(d,N);continue}if(ht!==-1){ct.push(F.substring(
N,ht));Bt(ht+rt);if(mt){It();if(Q)return Ct()}if(b&&pt.length>=b)return Ct(true);continue}break}return St();function At(Tt){pt.push(Tt);Pt=N}function $t(Tt){var Dt=0;if(Tt!==-1){var Ut=F.substring(ot+
1,Tt);if(Ut&&Ut.trimStart()===""){Dt=Ut.length}}return Dt}function St(Tt){if(ft)return Ct();if(typeof Tt==="undefined")Tt=F.substring(N);ct.push(Tt);N=q;At(ct);if(mt)It();return Ct()}function Bt(Tt){N=
Tt;At(ct);ct=[];ht=F.indexOf(A,N)}function Ct(Tt){if(u.header&&!Z&&pt.length&&!V){const Dt=pt[0];const Ut=Object.create(null);const xt=new Set(Dt);let Kt=false;for(let Nt=0;Nt<Dt.length;Nt++){let wt=h(
Dt[Nt]);if(E(u.transformHeader))wt=u.transformHeader(wt,Nt);if(!Ut[wt]){Ut[wt]=1;Dt[Nt]=wt}else{let jt;let kt=Ut[wt];do{jt=`${wt}_${kt}`;kt++}while(xt.has(jt));xt.add(jt);Dt[Nt]=jt;Ut[wt]=kt;Kt=true;if(k===
null){k={}}k[jt]=wt}xt.add(wt)}if(Kt){console.warn("Duplicate headers found and renamed.")}V=true}return{data:pt,errors:dt,meta:{delimiter:d,linebreak:A,aborted:Q,truncated:!!Tt,cursor:Pt+(Z||0),renamedHeaders:k}}}
function It(){Y(Ct());pt=[];dt=[]}};this.abort=function(){Q=true};this.getCharIndex=function(){return N}}function C(){if(!l.WORKERS_SUPPORTED)return false;var u=P();var d=new _.Worker(u);d.onmessage=B;
d.id=y++;v[d.id]=d;return d}function B(u){var d=u.data;var A=v[d.workerId];var U=false;if(d.error)A.userError(d.error,d.file);else if(d.results&&d.results.data){var Y=function(){U=true;D(d.workerId,{data:[],
errors:[],meta:{aborted:true}})};var b={abort:Y,pause:W,resume:W};if(E(A.userStep)){for(var j=0;j<d.results.data.length;j++){A.userStep({data:d.results.data[j],errors:d.results.errors,meta:d.results.meta},
b);if(U)break}delete d.results}else if(E(A.userChunk)){A.userChunk(d.results,b,d.file);delete d.results}}if(d.finished&&!U)D(d.workerId,d.results)}function D(u,d){var A=v[u];if(E(A.userComplete))A.userComplete(
d);A.terminate();delete v[u]}function W(){throw new Error("Not implemented.")}function L(u){var d=u.data;if(typeof l.WORKER_ID==="undefined"&&d)l.WORKER_ID=d.workerId;if(typeof d.input==="string"){_.postMessage(
{workerId:l.WORKER_ID,results:l.parse(d.input,d.config),finished:true})}else if(_.File&&d.input instanceof File||d.input instanceof Object){var A=l.parse(d.input,d.config);if(A)_.postMessage({workerId:l.
WORKER_ID,results:A,finished:true})}}function T(u){if(typeof u!=="object"||u===null)return u;var d=Array.isArray(u)?[]:{};for(var A in u)d[A]=T(u[A]);return d}function g(u,d){return function(){u.apply(
d,arguments)}}function E(u){return typeof u==="function"}return l})}),692:(function(z,H,t){"use strict";t.d(H,{Y_:function(){return B},M9:function(){return p},x3:function(){return C}});var M=t(2869);var _=t(
8376);;function P(D,{program:W,settings:L}){const T=(d,A)=>A?[`--${d}`,A]:[];const g=D==="generate"?["prune","force","only-new"]:["only-new"];const E=L["working-directory"];const u=[...T("working-dire\
ctory",E==="."?void 0:E),...T("config-file",L["config-file"]),...T("dialect",L.dialect),...(L.exclude??[]).flatMap(d=>T("exclude",d)),...g.filter(d=>L[d]).map(d=>`--${d}`),...T("base",L.base),...L.paths.
map(d=>d.startsWith("-")?`./${d}`:d)];return[W,D,...u.map(_.ZL)].join(" ")}function O({diagnostics:D,base:W},L){const T=Y=>D.some(({fix:b})=>b===Y);const g=Y=>({...L,settings:{...L.settings,...Y}});const E=P(
"generate",L);const u=g({base:L.settings.base??W});const d=P("import",u)+(T("generate")?` && ${P("generate",u)}`:"");const A=D.filter(M.bJ);const U=A.some(({fix:Y})=>Y===void 0)?"fix the other errors,\
 then run:":"run:";if(T("either")){const Y={text:`If the CMake is right, ${U}`,command:d};if(!T("import")){return[Y,{text:`If the table is right, ${U}`,command:E}]}const b=`If the table is right, and \
every edit to the CMake is to go, ${U}`;return[{text:b,command:P("generate",g({force:true}))},Y]}if(T("import"))return[{text:`To keep what the CMake says, ${U}`,command:d}];return T("generate")?[{text:`\
To bring the CMake up to date, ${U}`,command:E}]:[]}var I=t(2794);var v=t(8850);var y=t(7975);var l=t(5324);;const h={error:"red",warning:"yellow",notice:"cyan"};const m={"+":"green","-":"red","@":"cy\
an"};const r={findings:1e3,edits:200,diffLines:120};const f=140;function a({excerpt:D,line:W,column:L=1,endColumn:T=L,severity:g},E){if(!D||W===void 0)return[];const u=L>f-20?L-40:0;const d=(w,k)=>(0,
l.RK)(D.slice(w,Math.min(k,u+f))).replaceAll("	"," ");const A=(u>0?"\u2026":"")+d(u,L-1);const U=d(L-1,T-1);const Y=d(T-1,Infinity)+(D.length>u+f?"\u2026":"");const b=E(h[g],"^".repeat(Math.max(1,U.length)));
const j=w=>E("dim",`${w.padStart(5)} |`);return[`${j(String(W))} ${A}${U}${Y}`,`${j("")} ${" ".repeat(A.length)}${b}`]}function n(D,W){const{severity:L,code:T,message:g,hint:E,output:u}=D;const d=(0,l.
RK)((0,M.df)(D));const A=W(h[L],`${L}:`);return[`${d&&`${W("bold",`${d}:`)} `}${A} ${(0,l.RK)(g)} ${W("dim",`[${T}]`)}`,...L==="notice"?[]:a(D,W),...E?[`      ${W("dim","=")} ${(0,l.RK)(E)}`]:[],...u?
(0,l.RK)(u).split("\n").map(U=>`      ${W("dim",">")} ${U}`):[]]}function s({title:D,columns:W,rows:L},T){const g=[W,...L].map(A=>A.map(l.RK));const E=W.map((A,U)=>Math.min(60,g.reduce((Y,b)=>Math.max(
Y,b[U]?.length??0),0)));const[u="",...d]=g.map(A=>`  ${A.map((U,Y)=>U.padEnd(E[Y]??0)).join("  ")}`.trimEnd());return[T("bold",D),T("dim",u),...d]}function i(D,W,L){const T=D.length-W;const g=T>0?[`\u2026 \
and ${T} more. --verbose shows all.`]:[];return[...D.slice(0,W).flatMap(L),...g]}async function c(D,W,L){const T=D.filter(({before:A})=>A);if(T.length===0)return[];const{patchExcerpt:g}=await t.e(371).
then(t.bind(t,1371));const{lines:E,isWhole:u}=g(T,W,()=>1);const d=E.map(A=>L(m[A.charAt(0)]??"reset",(0,l.RK)(A)));return u?d:[...d,"\u2026 --format patch prints the whole diff."]}async function e(D,{
advice:W=[],colour:L,verbose:T}={}){const g=(A,U)=>L?(0,y.styleText)(A,U):U;const E=A=>T?Infinity:A;const u=(0,v.N4)(D);const d=[...D.listings.map(A=>s(A,g)),i(D.diagnostics.toSorted(v.td),E(r.findings),
A=>n(A,g)),await c(D.pending,E(r.diffLines),g),D.written.flatMap(({path:A,edits:U,before:Y})=>[`${Y===void 0?"Created":"Updated"} ${(0,l.RK)(A)}`,...i(U,E(r.edits),b=>[`  ${(0,l.RK)(b)}`])]),[...D.notes.
map(l.RK),...u?[g("bold",`${u}.`)]:[],...W.map(({text:A,command:U})=>`${A} ${(0,l.RK)(U)}`)]];return d.filter(A=>A.length>0).map(A=>`${A.join("\n")}
`).join("\n")};function o(D){return D.replaceAll("##[","## [").replace(/^((?:[^\S\r\n]|\u0085)*):(?=:)/gm,"$1: ")};function p(D,W){const L=process.env.GITHUB_ACTIONS==="true";D.write(L?o(W):W)}async function C(D,W,L){
const T=L.isTTY&&L.hasColors();p(L,await e(D,{advice:O(D,{program:"cmake-rig",settings:W}),colour:T,verbose:W.verbose}))}async function B(D,W){const L=(0,v.$u)(D);if(W.format==="json")process.stdout.write(
(0,I.Q)(D));else if(W.format==="text"){await C(D,W,L===2?process.stderr:process.stdout)}else{const{patchLines:T}=await t.e(371).then(t.bind(t,1371));process.stdout.write([...T([...D.pending,...D.written])].
join(""));await C({...D,pending:[]},W,process.stderr)}return L}}),4923:(function(z,H,t){"use strict";t.d(H,{DZ:function(){return a},MJ:function(){return c},MV:function(){return f},Su:function(){return i},
Vp:function(){return s},_n:function(){return r},b9:function(){return n},ce:function(){return h},de:function(){return m},hD:function(){return l}});var M=t(3342);var _=t(5324);const P={"\\":"\\\\",'"':'\
\\"',"\n":"\\n","\r":"\\r"};const O={n:"\n",r:"\r",t:"	","\n":"",";":"\\;"};const I=/[\\"\n\r]/g;const v=/^[^\s()#"\\;[\]]+$/;const y=/\$[\w/.+-]*\{|[^\w/.+-]/g;function l(e){return`"${e.replace(I,o=>P[o]??
o)}"`}function h(e){return l(e).replaceAll("$","\\$")}function m(e){return v.test(e)?e:l(e)}function r(e){if(e.startsWith("[")){const p=/^\[(=*)\[\n?(.*)\]\1\]$/s.exec(e)?.[2];if(p!==void 0)return p}const o=e.
startsWith('"')?e.slice(1,-1):e;return o.includes("\\")?o.replace(/\\(.)/gs,(p,C)=>O[C]??C):o}function f(e){return/^\[=*\[/.test(e)?/\$\w*\{/.test(e):/\\\$\w*\{|\$\w*\\\{/.test(e.replaceAll("\\\\",""))}
function a(e){if(!/^\$(?:ENV|CACHE)?\{/.test(e))return false;let o=0;for(const{0:p,index:C}of e.matchAll(/[{}]/g)){o+=p==="{"?1:-1;if(o===0)return C===e.length-1}return false}function n(e){return e.split(
/(?<!\\);/).map(o=>o.replaceAll("\\;",";"))}function s(e){return e.map(o=>o.replaceAll(";","\\;")).join(";")}function i(e){if(!e.includes("$"))return e;let o=0;for(const[p]of e.matchAll(y)){if(/^\$(?:ENV|CACHE)?\{$/.
test(p))o++;else if(p.length>1){return new M.HR(`${(0,_.TL)(e)} has ${p}, but CMake knows only \${ and $ENV{`)}else if(o>0&&p==="}")o--;else if(o>0&&p!=="$"){return new M.HR(`${(0,_.TL)(e)} has ${(0,_.
TL)(p)} inside \${...}, which CMake rejects`)}}return o===0?e:new M.HR(`${(0,_.TL)(e)} has a \${ that is never closed`)}function c(e){if(e.endsWith("\\")){return new M.HR(`${(0,_.TL)(e)} ends with a b\
ackslash, which a CMake list cannot carry`)}if(e.split("[").length!==e.split("]").length){return new M.HR(`${(0,_.TL)(e)} has an unbalanced bracket, which a CMake list cannot carry`)}return i(e)}}),1991:(function(z,H,t){
"use strict";t.d(H,{N:function(){return I},R:function(){return v}});var M=t(968);var _=t(3101);const P={name:"endif",args:[],usual:"endif()"};const O=(0,M.x)(y=>({name:"if",args:(0,_.qw)(y).map(({text:l})=>l),
usual:`if(${y})`}));function I(y,l){const h=[];for(const m of y)h.push(O(m));for(const m of l)h.push(m);for(let m=y.length;m>0;m--)h.push(P);return h}function v(y){return y.map(({name:l,args:h})=>`${l.
toLowerCase()}(${h.join(" ")})`).join("")}}),3101:(function(z,H,t){"use strict";t.d(H,{$m:function(){return B},AN:function(){return p},Fu:function(){return C},Nd:function(){return y},Xy:function(){return _},
qw:function(){return L},t6:function(){return P},vP:function(){return v},wB:function(){return D},wL:function(){return W},xC:function(){return n}});var M=t(3342);const _=10;const P=32;const O=34;const I=35;
const v=40;const y=41;const l=91;const h=92;const m=36;const r=/\[=*\[/y;const f=/\$\(\w*\)/y;const a=/"(?:\$\(\w*\)|\\.|[^\r\n()#\\"]){0,10000}"/y;function n(T){return T<=P&&(T===P||T===_||T===13||T===
9)}function s(T,g,E){T.lastIndex=E;return T.test(g)?T.lastIndex:void 0}function i(T,g){const E=s(r,T,g);if(E===void 0)return void 0;const u=T.slice(g,E).replaceAll("[","]");const d=T.indexOf(u,E);if(d<
0)throw new M.mB("this bracket is never closed",g);return d+u.length}function c(T,g){const E=i(T,g+1)??T.indexOf("\n",g);return E<0?T.length:E}function e(T,g){for(let E=g+1;E<T.length;E++){const u=T.charCodeAt(
E);if(u===O)return E+1;if(u===h)E++}throw new M.mB("this quote is never closed",g)}function o(T,g){while(g<T.length){const E=T.charCodeAt(g);if(n(E)||E===v||E===y||E===I)break;if(E===O){const u=s(a,T,
g);if(u===void 0)break;g=u}else if(E===h){if(/^\r?\n|^$/.test(T.slice(g+1,g+3))){throw new M.mB("a backslash cannot end a line outside quotes",g)}g+=2}else g=(E===m?s(f,T,g):void 0)??g+1}return g}function p(T,g){
while(g<T.length&&n(T.charCodeAt(g)))g++;return g}function C(T,g){g=p(T,g);while(g<T.length&&T.charCodeAt(g)===I){g=p(T,c(T,g))}return g}function B(T,g){const E=T.charCodeAt(g);if(E===v||E===y)return g+
1;if(E===O)return e(T,g);return(E===l?i(T,g):void 0)??o(T,g)}function D(T,g){while(g<T.length){const E=T.charCodeAt(g);if(E===_)return g+1;if(E===I)g=c(T,g);else if(n(E))g++;else throw new M.mB("a com\
mand must start on a line of its own",g)}return g}function W(T){const g=[];for(let E=p(T,0);E<T.length;){const u=c(T,E);g.push(T.slice(E,u).trimEnd());E=p(T,u)}return g}function L(T){const g=[];for(let E=0,
u=C(T,0);u<T.length;u=C(T,E)){const d=T.slice(E,u);E=B(T,u);g.push({gap:d,text:T.slice(u,E)})}return g}}),2260:(function(z,H,t){"use strict";t.d(H,{G:function(){return r},c:function(){return h}});var M=t(
3342);var _=t(578);var P=t(3101);const O=/([A-Za-z_]\w*)[ \t]*\(/y;const I=new Set(["if","foreach","while","function","macro","block"]);function v(f,a,n){O.lastIndex=a;const s=O.exec(f)?.[1]?.toLowerCase();
if(!s)throw new M.mB("a command such as name(...) is expected here",a);const i=[];for(let c=O.lastIndex,e=1;;){const o=(0,P.Fu)(f,c);if(o>=f.length)throw new M.mB(`${s}( is never closed`,a);c=(0,P.$m)(
f,o);const p=f.slice(o,c);if(p==="("&&++e>_.b.cmakeNesting)throw y(o);if(p===")"&&--e===0)return{name:s,args:i,start:a,end:c};if(i.length>=n)throw l(a);i.push(p.includes("\r")?p.replaceAll("\r\n","\n"):
p)}}function y(f){return new M.mB(`nesting is limited to ${_.b.cmakeNesting} levels`,f)}function l(f){return new M.mB(`a block is limited to ${_.b.blockArguments} arguments`,f)}function h(f,a){const n=[];
const s=[];for(let i=a,c=_.b.blockArguments;;){const e=v(f,i,c);c-=e.args.length+1;if(c<0)throw l(a);const{name:o}=e;n.push(e);if(I.has(o)){if(s.push(e)>_.b.cmakeNesting)throw y(i)}else if(o.startsWith(
"end")&&I.has(o.slice(3))){if(s.pop()?.name!==o.slice(3))throw m(e,o.slice(3))}else if((o==="else"||o==="elseif")&&s.at(-1)?.name!=="if"){throw m(e,"if")}const p=s.at(-1);if(!p)return n;i=(0,P.Fu)(f,(0,
P.wB)(f,e.end));if(i>=f.length){const C=`${p.name}() has no end${p.name}()`;throw new M.mB(C,p.start)}}}function m({name:f,start:a},n){return new M.mB(`${f}() has no ${n}() to belong to`,a)}function*r(f){
for(let a=(0,P.Fu)(f,0);a<f.length;){const n=h(f,a);yield*n;a=(0,P.Fu)(f,(0,P.wB)(f,n.at(-1)?.end??a))}}}),6151:(function(z,H,t){"use strict";t.d(H,{BC:function(){return v},BH:function(){return P},Tv:function(){
return l},qn:function(){return O}});var M=t(3101);const _=80;const P="  ";function O(h){let m="";let r="(";for(const f of h){m+=f===")"||r==="("?f:` ${f}`;r=f}return m}function I(h,m,r){const{name:f,args:a}=h;
const n=`${m}${f}(${O(a)})`;if(n.length<=_||!a.some((i,c)=>r(h,i,c)))return n;const s=a.map((i,c)=>(c===0||r(h,i,c)?`
${m}${P}`:" ")+i);return`${m}${f}(${s.join("")})`}function v(h,m){let r=0;const f=h.map(a=>{if(a.name==="endif")r--;return I(a,P.repeat(a.name==="if"?r++:r),m)});return f.join("\n")}const y=h=>h==="("||
h===")";function l(h,m){let[r,f,a]=["",0,0];const n=()=>{const s=(0,M.Fu)(h,a);a=(0,M.$m)(h,s);return h.slice(s,a)};for(const{name:s,args:i}of m){if(n().toLowerCase()!==s.toLowerCase()||n()!=="(")return void 0;
for(const c of i){const e=n();if(e===c)continue;if(y(e)||y(c)||c.includes("\n"))return void 0;r+=h.slice(f,a-e.length)+c;f=a}if(n()!==")")return void 0}return a===h.length?r+h.slice(f):void 0}}),3738:(function(z,H,t){
"use strict";t.d(H,{R:function(){return _},bI:function(){return O},rD:function(){return P},xP:function(){return I}});var M=t(4923);function _({name:v,args:y}){return v==="set_tests_properties"||v==="s\
et_property"&&y[0]==="TEST"}function P({name:v}){return/(?:^|_)test(?:_|$)/.test(v)&&!v.includes("propert")}function O({args:v}){return(0,M._n)(v[v[0]==="NAME"||v[0]==="TEST"?1:0]??"")}function I(v){if(!_(
v))return[];const y=v.name==="set_property"?1:0;const l=v.args.findIndex(h=>/^(?:PROPERT(?:Y|IES)|APPEND(?:_STRING)?)$/.test(h));return v.args.slice(y,l).map(M._n)}}),968:(function(z,H,t){"use strict";
t.d(H,{$z:function(){return M},Am:function(){return _},Nh:function(){return v},RZ:function(){return O},Tr:function(){return y},n6:function(){return P},x:function(){return I}});function M(l,h){const m=new Map;
for(const r of l){const f=h(r);const a=m.get(f);if(a)a.push(r);else m.set(f,[r])}return m}function _(l){return[...new Set(l)]}function P(l,h){return l<h?-1:Number(l>h)}function O(l){let h;return()=>(h??=
{value:l()}).value}function I(l){const h=new Map;return m=>{let r=h.get(m);if(r===void 0)h.set(m,r=l(m));return r}}function v(l,h){const m=[];for(const f of l){const a=h(f);let n=0;for(let s=m.length;n<
s;){const i=n+s>>1;if((m[i]?.rank??a)<a)n=i+1;else s=i}m[n]={item:f,rank:a,previous:m[n-1]}}const r=[];for(let f=m.at(-1);f;f=f.previous)r.push(f.item);return r.reverse()}function y(l){const h=new Map;
for(const m of l)h.set(m,(h.get(m)??0)+1);return h}}),8429:(function(z,H,t){"use strict";t.d(H,{An:function(){return O},Pe:function(){return v},WE:function(){return I},wC:function(){return P}});var M=t(
968);function _(y,l){return y.length===l.length&&y.every((h,m)=>h===l[m])}function P(y,l){if(_(y,l))return new Set;const h=new Map(l.map((r,f)=>[r,f]));const m=new Set(y.filter(r=>h.has(r)));for(const r of(0,
M.Nh)([...m],f=>h.get(f)??0))m.delete(r);return m}function O(y,l){if(_(y,l))return y;const h=new Set(y);const m=new Map;let r=[];for(const f of l){if(!h.has(f))r.push(f);else if(r.length>0){m.set(f,r);
r=[]}}return[...y.flatMap(f=>[...m.get(f)??[],f]),...r]}function I(y,l){const h=new Map(y.map((r,f)=>[r,f]));const m=(r,f)=>l(r).reduce((a,n)=>Math.max(a,(h.get(n)??0)+.5),f);return y.map((r,f)=>({item:r,
rank:m(r,f)})).sort((r,f)=>r.rank-f.rank).map(({item:r})=>r)}function v(y,l,h,m){const r=new Map;const f=(0,M.$z)(l,h);for(const[a,n]of(0,M.$z)(y,h)){let s=f.get(a)?.toReversed()??[];if(n.length+s.length>
2){const i=(0,M.$z)(s,m);for(const e of n){const o=i.get(m(e))?.pop();if(o!==void 0)r.set(e,o)}const c=new Set(n.map(e=>r.get(e)));s=s.filter(e=>!c.has(e))}for(const i of n){const c=r.has(i)?void 0:s.
pop();if(c!==void 0)r.set(i,c)}}return r}}),4206:(function(z,H,t){"use strict";t.d(H,{cM:function(){return s},oR:function(){return r},z6:function(){return n}});var M=t(6760);var _=t.n(M);var P=t(968);
var O=t(3342);var I=t(5324);var v=t(5455);var y=t(2005);var l=t(1267);var h=t(8850);var m=t(3522);function r(i){const{project:c}=i;const e=(0,l.TN)(c,i.sources());if(e.length>0||i.selected().length>0)
return e;return[(0,l.JW)(i.sources().length>0?"that is not excluded":`under ${c.root}`)]}function f(i){const{found:c,selection:e}=i;const o=(B,D,W,L)=>{const T=B.filter(E=>e.isSelected(E));const g=T.reduce(
(E,u)=>E+L(u),0);return T.length>0?[`${(0,I.hS)(g,W)} in ${(0,I.hS)(T.length,D)}`]:[]};const p=[...o(c.tables,"table","test",B=>{const D=i.tables.read(B);return D instanceof O.HR?0:D.tests.length}),...o(
c.manifests,"manifest","rule",B=>{const D=i.sourceOf(B);return D instanceof O.HR?0:D.items.length})];const C=i.sources().filter(B=>e.isNamed(B)&&e.isExcluded(B));return[...p.length>0?[`Checked ${p.join(
" and ")}.`]:[],...C.length>0?[`Excluded: ${(0,I.KE)(C,50)}.`]:[]]}function a({changes:i}){const c=i.filter(({action:e})=>e==="apply"||e==="stop");return(0,P.Am)(c.map(({pair:e})=>e.source.outputFile)).
sort(P.n6)}async function n(i,c=new y.B(i)){const e=await(0,v.C)(i,c);if(e instanceof O.HR)return{report:(0,h.EI)({diagnostics:e.findings})};const o=(0,h.EI)({diagnostics:[...r(e.reading),...e.findings].
sort(h.hz),notes:f(e.reading),stale:a(e),pending:e.rewrites,base:e.baseCommit});return{report:o,plan:e}}function s(i,{report:c,plan:e}){if(!e)return c;for(const C of e.reading.found.temporaries)(0,m.T0)(
_().join(i.root,C));if((0,v.l)(c.diagnostics)){return{...c,notes:[...c.notes,"Nothing was written."]}}const o=c.diagnostics.filter(({repairable:C})=>!C);const p=(0,m.f4)(i.root,e.rewrites);if(p)return{
...c,diagnostics:[...p.findings,...o]};return{...c,diagnostics:o,pending:[],written:e.rewrites}}}),2869:(function(z,H,t){"use strict";t.d(H,{$e:function(){return O},P8:function(){return y},bJ:function(){
return v},df:function(){return l},lm:function(){return I},z3:function(){return P}});const M=null;const _=h=>(m,r,f={})=>({severity:h,code:m,message:r,...f});const P=_("error");const O=_("warning");const I=_(
"notice");function v(h){return h.severity==="error"}function y({message:h,hint:m,output:r}){return(m?`${h} ${m}`:h)+(r?`
${r}`:"")}function l({file:h,line:m,column:r}){return[h,m,r].filter(f=>f!==void 0).join(":")}}),3342:(function(z,H,t){"use strict";t.d(H,{CM:function(){return O},H2:function(){return v},HR:function(){
return _},a:function(){return l},bg:function(){return y},g7:function(){return P},mB:function(){return I}});var M=t(5324);class _{reason;suggestion;constructor(m,r){this.reason=m;this.suggestion=r}about(m){
const r=this.suggestion===void 0?"":` Did you mean "${this.suggestion}"?`;return`${m}: ${this.reason}.${r}`}}class P extends _{findings;constructor(m){super(m[0]?.message.replace(/\.$/,"")??"");this.findings=
m}}class O extends _{offset;constructor(m,r){super(m);this.offset=r}}class I extends Error{offset;constructor(m,r){super(m);this.offset=r}}function v(h){try{return h()}catch(m){if(m instanceof I)return new O(
m.message,m.offset);throw m}}function y(h,m){const r=[];for(const f of h){const a=m(f);if(a instanceof _)return a;r.push(a)}return r}function l(h,m){return new _(`${(0,M.TL)(h)} is not one of ${(0,M.KE)(
m)}`,(0,M.kp)(h,m))}}),578:(function(z,H,t){"use strict";t.d(H,{b:function(){return _}});const M=1024*1024;const _={sourceBytes:32*M,outputBytes:256*M,outputLines:1e7,outputBlocks:3e5,outputArguments:2e7,
blockArguments:2e6,tableRows:25e4,rowCharacters:65536,rowLines:100,conditions:64,cmakeNesting:256,yamlNesting:64,yamlNodes:5e6,rules:1e5,hosts:65536,shards:256}}),1559:(function(z,H,t){"use strict";t.
d(H,{D:function(){return M}});class M{file;text;lineNumbers;lineStarts;constructor(P,O,I){this.file=P;this.text=O;this.lineNumbers=I}get start(){return this.text.startsWith("\uFEFF")?1:0}get lineEnd(){
return/\r\n?|\n/.exec(this.text)?.[0]??"\n"}place(P,O){const I=this.lineStarts??=this.findLineStarts();let v=0;for(let m=I.length-1;v<m;){const r=v+m+1>>1;if((I[r]??0)<=P)v=r;else m=r-1}const y=I[v]??
0;let l=I[v+1]??this.text.length;while(l>y&&"\r\n".includes(this.text.charAt(l-1)))l--;const h=this.text.slice(y,l);return{file:this.file,line:this.lineNumbers?.[v]??v+1,column:P-y+1,endColumn:Math.max(
P-y,Math.min((O??Infinity)-y,h.length))+1,excerpt:h}}findLineStarts(){const P=[this.start];const O=/\r\n?|\n/g;while(O.test(this.text))P.push(O.lastIndex);return P}}}),5324:(function(z,H,t){"use stric\
t";t.d(H,{KE:function(){return h},KL:function(){return y},RK:function(){return I},TL:function(){return v},hS:function(){return l},kp:function(){return r},ml:function(){return O}});var M=t(1916);const _=200;
const P=/[^\t\n -~\u00a1-\uffff]|[\u00ad\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g;function O(f,a){return f.length>a?`${f.slice(0,a-1)}\u2026`:f}function I(f){return f.replace(P,a=>`\\u{${a.charCodeAt(
0).toString(16)}}`)}function v(f){return`"${I(O(f,_)).replaceAll("\n","\\n")}"`}function y(f){return f===""?"blank":v(f)}function l(f,a){return`${f} ${a}${f===1?"":"s"}`}function h(f,a=20){const n=f.length-
a;return f.slice(0,a).join(", ")+(n>0?` and ${n} more`:"")}function m(f,a){const n=(0,M.Io)(f,a);const s=i=>Array.from(i).sort().join("");return n===2&&s(f)===s(a)?1:n}function r(f,a){const n=f.toLowerCase();
let s=Math.min(3,Math.max(1,Math.round(n.length/3)));let i=[];for(const c of a){if(Math.abs(c.length-n.length)>s)continue;const e=m(n,c.toLowerCase());if(e<s)[s,i]=[e,[]];if(e===s)i.push(c)}return i.length===
1?i[0]:void 0}}),4903:(function(z,H,t){"use strict";t.d(H,{Bq:function(){return v},Tt:function(){return l},VC:function(){return y},lq:function(){return O},uK:function(){return P}});var M=t(2869);var _=t(
3342);function P(h,m,r,f={}){return{type:h,default:m,description:r,...f}}function O(h,m,r={}){return{type:h,default:void 0,description:m,...r}}function I(h){return h.replace(/([a-z])([A-Z])/g,"$1_$2").
replaceAll("-","_").toUpperCase()}function v(h,m="",r=""){const f=Object.entries(h.options??{}).map(([n,s])=>({...s,path:m+n,variable:s.variable??r+I(n)}));const a=Object.entries(h.groups??{}).flatMap(
([n,s])=>v(s,`${m}${n}.`,`${r}${s.prefix??I(n)}_`));return[...f,...a]}function y(h){if(h.defaultText!==void 0)return h.defaultText;if(typeof h.default==="boolean")return String(h.default);return h.default===
void 0?"":h.type.format(h.default)}function l(h,m,r){const f=[];const a=(s,{type:i,default:c})=>{const e=m(s)?.trim();const o=e?i.parse(e):c;if(!(o instanceof _.HR))return o;f.push((0,M.z3)("bad-usage",
o.about(r(s))));return c};const n=Object.entries(h).map(([s,i])=>[s,a(s,i)]);return{values:Object.fromEntries(n),problems:f}}}),8376:(function(z,H,t){"use strict";t.d(H,{CH:function(){return y},ZL:function(){
return v},yM:function(){return O}});var M=t(3342);var _=t(5324);const P=/(\s+)|'([^']*)'|"((?:\\.|[^"\\])*)"|\\(\W)|(\$<)|([|&<>])|[^'"\\]|\\\w/gsy;function O(l){const h=[];let m;let[r,f]=[0,0];for(const[
a,n,s,i,c,e,o]of l.matchAll(P)){r+=a.length;if(e)f++;if(o===">"&&f>0)f--;else if(o&&f===0)return I(l,o);if(a===";"&&/^(?:\s|$)/.test(l.slice(r,r+1))){return I(l,a)}if(!n){const p=s??c??i?.replace(/\\([$`"\\])/g,
"$1");m??={text:"",isQuoted:false};m.text+=p??a;m.isQuoted||=p!==void 0}else if(m!==void 0){h.push(m);m=void 0}}if(r<l.length){const a=l[r]==="\\"?"ends with a backslash":"has a quote that is not clos\
ed";return new M.HR(`${(0,_.TL)(l)} ${a}`)}return m===void 0?h:[...h,m]}function I(l,h){const m=`put it in quotes to pass it as text, or use sh -c '...'`;return new M.HR(`${(0,_.TL)(l)} has ${h}, but \
no shell runs it; ${m}`)}function v(l){return/^[\w./:=+,@%-]+$/.test(l)?l:`'${l.replaceAll("'",`'\\''`)}'`}const y={label:"shell words",schema:{type:"string"},isList:true,parse(l){const h=O(l);return h instanceof
M.HR?h:h.map(m=>m.text)},format:l=>l.map(v).join(" ")}}),351:(function(z,H,t){"use strict";t.d(H,{Pf:function(){return f},Yj:function(){return l},Yq:function(){return h},cG:function(){return n},nd:function(){
return y},p_:function(){return r},ry:function(){return m},wC:function(){return a},zM:function(){return v}});var M=t(3342);var _=t(5324);var P=t(6092);const O=["1","true","yes","on","y","t"];const I=["\
0","false","no","off","n","f"];const v={label:"boolean",schema:{type:"boolean"},parse(s){const i=s.trim().toLowerCase();if(O.includes(i))return true;if(I.includes(i))return false;const c=`${O.join(" ")}\
 for true, or ${I.join(" ")} for false`;const e=(0,_.kp)(i,["true","false"]);return new M.HR(`${(0,_.TL)(s)} is not a boolean; use ${c}`,e)},format:s=>s?"1":"0"};function y({min:s,max:i}={}){const c=s===
void 0?"":` from ${s}`;const e=i===void 0?"":` up to ${i}`;const o=`whole number${c}${e}`;return{label:o,schema:{type:"integer",minimum:s,maximum:i},parse(p){const C=/^[+-]?\d+$/.test(p.trim())?Number(
p):NaN;const B=Number.isSafeInteger(C)&&C>=(s??C)&&C<=(i??C);return B?C:new M.HR(`${(0,_.TL)(p)} is not a ${o}`)},format:String}}const l={label:"text",schema:{type:["string","number","boolean"]},parse:s=>s,
format:s=>s};function h(s){return{label:s.join(" | "),schema:{enum:s},parse(i){const c=i.trim().toLowerCase();return s.find(e=>e===i)??s.find(e=>e.toLowerCase()===c)??new M.HR(`${(0,_.TL)(i)} is not o\
ne of ${(0,_.KE)(s)}`,(0,_.kp)(c,s))},format:i=>i}}function m(s,i){return s.split(i).map(c=>c.trim()).filter(Boolean)}function r(s,i,c=i){const e=i==="\n"?"lines":"list";return{label:`${e} of ${s.label}`,
schema:{type:"array",items:s.schema},isList:true,parse:o=>(0,M.bg)(m(o,c),p=>s.parse(p)),format:o=>o.map(p=>s.format(p)).join(i)}}function f(s,i,c=s.label){return{...s,label:c,parse(e){const o=s.parse(
e);return o instanceof M.HR?o:i(o)}}}function a(s,i){const c=e=>s.test(e)?e:new M.HR(`${(0,_.TL)(e)} is not ${i}`);return{...f(l,c),schema:{type:"string",pattern:s.source}}}const n=a(P.nN,"a variable \
name")}),5694:(function(z,H,t){"use strict";t.d(H,{C:function(){return P}});var M=t(6865);var _=t(4130);function P(O){return{changes:O.pairs().flatMap(M.U),problems:[...O.problems(),...(0,_.n)(O)]}}}),
5455:(function(z,H,t){"use strict";t.d(H,{C:function(){return v},l:function(){return y}});var M=t(2869);var _=t(7173);var P=t(5694);var O=t(7774);function I(l,{changes:h,problems:m}){const{settings:r,
config:f}=l.project;if(h.length>0||m.some(a=>(0,M.bJ)(a)||r["only-new"])){return true}return(0,_.t)(l.claims(),f.ports).size>0}async function v(l,h){const m=await O.z.of(l);const r=(0,P.C)(m);if(I(m,r)){
return(await t.e(920).then(t.bind(t,7920))).judgeDifferences(m,r,h)}return{reading:m,changes:[],findings:r.problems,rewrites:[],earlier:[]}}function y(l){return l.some(h=>(0,M.bJ)(h)&&!h.repairable)}}),
7774:(function(z,H,t){"use strict";t.d(H,{z:function(){return f}});var M=t(968);var _=t(3342);var P=t(5855);var O=t(7033);var I=t(1267);var v=t(1254);var y=t(8607);var l=t(214);var h=t(8940);var m=t(2492);
var r=t(4821);class f{project;found;selection;readManifest;tables;sourceOf=(0,M.x)(n=>{if(this.readManifest&&this.manifests.has(n))return this.readManifest(this.project,n);const s=this.tables.read(n);
return s instanceof _.HR?s:(0,h.w)(s,this.tables,this.selection)});pairOf=(0,M.x)(n=>{const s=this.sourceOf(n);return s instanceof _.HR?s:(0,y.$)(s,this.project)});selected=(0,M.RZ)(()=>this.sources().
filter(n=>this.selection.isSelected(n)));pairs=(0,M.RZ)(()=>this.readable(this.selected()));tablePairs=(0,M.RZ)(()=>this.pairs().filter(h.B));problems=(0,M.RZ)(()=>this.selected().flatMap(n=>this.problemsOf(
n)));manifests;constructor(n,s,i,c){this.project=n;this.found=s;this.selection=i;this.readManifest=c;this.tables=new m.c(n);this.manifests=new Set(s.manifests)}static async of(n){const s=(0,O.$P)(n.tree);
const i=s.manifests.length>0?await Promise.all([t.e(243),t.e(727)]).then(t.bind(t,2727)):void 0;return new f(n,s,await(0,I.Lt)(n),i?.manifestSource)}sources(){return[...this.found.tables,...this.found.
manifests]}readable(n){return n.map(s=>this.pairOf(s)).filter(s=>!(s instanceof _.HR))}hasConflict(n){const s=this.pairOf(n);if(!(s instanceof _.HR))return s.output.hasConflict;return(0,O.Yz)(n).some(
i=>(0,v.Af)((0,l.OU)(this.project.tree,i))>=0)}claims(n=new Set){const s=({source:o})=>o.table.tests.some(p=>(0,r.G0)(p)>0);if(!this.tablePairs().some(s))return[];const i=this.readable(this.found.tables).
filter(h.B);const c=new Set(i.map(({source:o})=>o.outputFile));const e=this.found.cmakeFiles.filter(o=>!c.has(o));return[...i.flatMap(o=>(0,P.t)(o,this.selection.isExcluded(o.source.file),n)),...e.flatMap(
o=>(0,P.lT)(o,(0,l.OU)(this.project.tree,o)))]}problemsOf(n){const[s,i]=[this.sourceOf(n),this.pairOf(n)];const c=s instanceof _.HR?[]:s.problems;if(!(i instanceof _.HR))return c;const e=[n,...(0,O.Yz)(
n)].map(o=>(0,l.OU)(this.project.tree,o)).join("\0");return[...c,...i.findings.map(o=>({...o,facts:e}))]}}}),4130:(function(z,H,t){"use strict";t.d(H,{h:function(){return B},n:function(){return W}});var M=t(
6760);var _=t(2869);var P=t(1559);var O=t(7033);var I=t(1679);var v=t(214);var y=t(968);;const l=/^[ \t\ufeff]*(?:include|add_subdirectory)[ \t]*\(\s*(?:"([^"]*)"|([^\s)]*))/gim;const h=/^[^#\n]*add_subdirectory[ \t]*\(\s*"?[^\s")]*\}\/?["\s)]/im;
function m(L){const T=Array.from(L.matchAll(l),([,g,E])=>(g??E??"").replace(/\/$/,"").split("/",64));return new Set(T.flatMap(g=>g.map((E,u)=>g.slice(u).join("/"))))}function r(L){return new Set(L.replace(
/#.*/g,"").split(/[\s()";]+/))}function f(L,T,g){const{tree:E}=T.project;const u=(0,y.x)(k=>(0,v.OU)(E,k));const d=(0,y.x)(k=>m(u(k)));const A=(0,y.x)(k=>r(u(k)));const U=(0,y.x)(k=>h.test(u(k)));const Y=(0,
y.x)(k=>[...E.list(k).keys()].filter(V=>V===O.lh||V.endsWith(".cmake")&&V!==O.p).map(V=>(0,v.jf)(k,V)));const b=(k,V)=>k.some(K=>Y(K).some(N=>d(N).has(M.posix.relative(K,V))));const j=({folder:k,outputFile:V})=>b(
(0,v.Qy)(k),V)?void 0:`Add include(${O.p}) to the ${O.lh} beside it.`;const w=({folder:k})=>{const V=(0,v.Qy)(k).slice(1);const K=V.find(q=>E.list(q).has(O.BL)||E.list(q).has(O.lh));if(K===void 0)return void 0;
const N=M.posix.relative(K,k);const Q=(0,v.jf)(K,O.lh);const F=E.list(K).has(O.BL)?T.get((0,v.jf)(K,O.BL)):void 0;const Z=F?.outputFile===Q;const ft=Z&&!N.includes("/");if(ft&&g.isSelected(F.file)||b(
V,k)){return void 0}if(ft)return`Generate ${F.file} too.`;if(U(Q)||A(Q).has(N))return void 0;return`Add add_subdirectory(${N}) to ${Q}${Z?`, under "${I.gU}"`:""}.`};return L.flatMap(k=>{const V=k.header.
kind.outputName===O.lh?w(k):j(k);const K=`Nothing includes ${k.outputFile}, so its tests never run.`;return V?(0,_.$e)("not-included",K,{file:k.file,hint:V}):[]})}var a=t(1889);;function n(L){if(L.length<
2)return[];const T=new a.xB;const g=(0,y.RZ)(()=>new Map(L.flatMap(u=>u.tests.map(d=>[d,u]))));const E=[];for(const u of L){for(const d of u.tests){const A=u.faulty.has(d)?[]:T.add(d);const U=A.find(b=>g().
get(b)!==u);const Y=U&&g().get(U);if(Y)E.push((0,a.Fv)(d,u.placeOf(d),Y.placeOf(U)))}}return E}var s=t(5324);;const i=".py";const c=/^[ \t]*(?:from|import)[ \t].*/gm;const e=L=>L.slice(0,-i.length);function o(L){
const T=L.flatMap(g=>g.match(/test_[\w.+-]+/g)??[]);return new Set(T.map(g=>g.endsWith(i)?e(g):g))}function p(L,T,g){const E=U=>(0,v.OU)(T,(0,v.jf)(g,U));const u=L.filter(U=>/^\s*$|def test|__main__/.
test(E(U)));if(u.length===0)return[];const d=[...T.list(g).keys()].filter(U=>U.endsWith(i));const A=o(d.flatMap(U=>E(U).match(c)??[]));return u.filter(U=>!A.has(e(U)))}function C({source:{table:L},output:T},g,E){
const u=[];g.list(L.folder).forEach((j,w)=>{if(w.startsWith("test_")&&w.endsWith(i)&&!L.names.has(e(w))){u.push(w)}});if(u.length===0)return[];const d=o([L.text.text,T.text.text]);const A=u.filter(j=>!d.
has(e(j))&&!E((0,v.jf)(L.folder,j)));const U=p(A,g,L.folder).sort(y.n6);if(U.length===0)return[];const Y=`No row or block names ${(0,s.hS)(U.length,"test file")} in this folder: ${(0,s.KE)(U,10)}.`;const b="\
Give each a row. If one is not meant to run from here, name it in a # comment of the table.";return[(0,_.lm)("unlisted-test",Y,{file:L.file,hint:b})]};function B(L){const{found:T,selection:g,project:E}=L;
const u=new Map(L.pairs().map(({source:A})=>[A.file,A.outputFile]));const d=new Set(L.sources().flatMap(A=>u.get(A)??(0,O.Yz)(A)));return T.cmakeFiles.filter(A=>!d.has(A)&&g.isSelected(A)).flatMap(A=>[
new P.D(A,(0,v.OU)(E.tree,A))].filter(I.CH))}function D({file:L}){const T=`${M.posix.basename(L)} says that it is generated, but it has no ${O.BL} or manifest.`;const g="CMake may still use it. To kee\
p it as a hand-written file, remove its header. Delete it only if its tests are to go.";return(0,_.$e)("orphan-output",T,{file:L,line:1,hint:g})}function W(L){const{selection:T,project:g}=L;const E=L.
tablePairs().map(({source:u})=>u.table);return[...f(E,L.tables,T),...L.tablePairs().flatMap(u=>C(u,g.tree,T.isExcluded)),...n(E),...B(L).map(D)]}}),5855:(function(z,H,t){"use strict";t.d(H,{TM:function(){
return a},lT:function(){return f},pE:function(){return r},t:function(){return n}});var M=t(2260);var _=t(3738);var P=t(3342);var O=t(5032);var I=t(7410);var v=t(650);var y=t(4821);const l="_PORT=";const h=new RegExp(
`\\b(?:${v.vX}|${v.nc})=0*([1-9]\\d*)`,"g");function m(s,i=""){return Array.from(s.matchAll(h),([,c])=>({name:i,port:Number(c)}))}function r(s){if(!s.includes(l))return[];const i=(0,P.H2)(()=>{const c=[];
for(const e of(0,M.G)(s.replace(/^\ufeff/,""))){const o=(0,_.rD)(e)||(0,_.R)(e)?(0,_.bI)(e):"";for(const p of m(e.args.join(" "),o))c.push(p)}return c});return i instanceof P.HR?m(s):i}function f(s,i){
return r(i).map(c=>({...c,file:s,width:1,isFixed:true,rows:[]}))}function a({source:{table:s}}){const i=new Map;for(const c of s.tests){const e=(0,y.G0)(c);if(e>0)i.set(c.name,Math.max(e,i.get(c.name)??
0))}for(const[c,e]of s.switchedOff()){if(!i.has(c)&&(0,y.G0)(e)>0)i.set(c,(0,y.G0)(e))}return i}function n(s,i,c){const{source:e,output:o,blockOf:p}=s;const C=a(s);const B=new Map;const D=({name:L,port:T},g)=>{
const E=`${T} ${L}`;const u=g?e.outputFile:e.file;const d=B.get(E)??{name:L,file:u,port:T,width:C.get(L)??1,isFixed:g,pair:s,rows:[]};B.set(E,d);return d.rows};const W=L=>{for(const T of m((0,y.WC)(L,
"envs").text,L.name))D(T,true)};p.forEach((L,T)=>{const g=(0,I.JT)(L?.item)?.port;const E=g===void 0?void 0:(0,I.JT)(e.items[T]);if(E&&g&&(0,y.G0)(E)>0)D({name:E.name,port:g},i).push(E)});if(e.table.text.
text.includes(l))e.table.tests.forEach(W);for(const L of o.blocks.filter(T=>!T.matched&&!c.has(T))){const T=(0,I.JT)(L.item);if(T?.port!==void 0)D({name:T.name,port:T.port},i);if(T)W(T);if(L.handWritten){
for(const g of r((0,O.$N)(o,L)))D(g,true)}}return[...B.values()]}}),7173:(function(z,H,t){"use strict";t.d(H,{t:function(){return _}});var M=t(968);function _(P,O,I=[]){const v=new Set([...I,...P.filter(
({isFixed:r})=>r)]);const y=[...I,...P].sort((r,f)=>r.port-f.port||Number(v.has(f))-Number(v.has(r)));const l=[...(0,M.$z)(y,({port:r})=>r).values()];const h=new Map;let m;for(const[r,f]of l.entries()){
const[a,n]=[f[0],l[r+1]?.[0]];for(const s of f){const i=s.port+s.width;const c=m?m.port+m.width:0;if(v.has(s))m=i>c?s:m;else if(s.port<O.first||i-1>O.last)h.set(s,void 0);else if(s!==a)h.set(s,a);else if(n&&
n.port<i)h.set(s,n);else if(s.port<c)h.set(s,m)}}return h}}),3515:(function(z,H,t){"use strict";t.d(H,{Jb:function(){return P},PV:function(){return _},fA:function(){return M}});const M="cmake-rig.yml";
const _={dialect:"paddle",exclude:[],ports:{first:21200,last:22999},archs:new Map,"run-types":[],signatures:new Map,"option-groups":{}};function P(O){return{cuda:O.archs.get("cuda")??["WITH_GPU"],rocm:O.
archs.get("rocm")??["WITH_ROCM"]}}}),2005:(function(z,H,t){"use strict";t.d(H,{B:function(){return h}});var M=t(6760);var _=t.n(M);var P=t(968);var O=t(3342);var I=t(1650);var v=t(214);var y=t(4768);var l=t(
7033);class h{project;fetchSettings;git=(0,P.RZ)(async()=>{const{Git:r}=await Promise.all([t.e(260),t.e(5)]).then(t.bind(t,4386));return new r(this.project.root,this.fetchSettings)});baseName=(0,P.RZ)(
async()=>this.project.settings.base??this.usualBase());base=(0,P.RZ)(async()=>this.isInRepository()?this.at(await this.baseName()):new O.HR("this is not a git repository"));ancestor=(0,P.RZ)(async()=>this.
isInRepository()?this.ifReadable((await(await this.git()).openMerge())?.ancestor):void 0);constructor(r,f=[]){this.project=r;this.fetchSettings=f}isInRepository(){return I.aq.exists(_().join(this.project.
root,".git"))}async hasCommits(){return this.isInRepository()&&!await(await this.git()).isNew()}async at(r){const f=await this.git();const a=await f.resolve(r);if(a instanceof O.HR)return a;const n=await f.
tree(a,this.isNeeded);return n instanceof O.HR?n:{...await(0,y.t9)(this.project,n),commit:a}}async withFilesLeftOut(r){if(r.tree!==this.project.tree||!this.isInRepository())return r;const f=await(await this.
git()).filesLeftOut(this.isNeeded);if(f instanceof O.HR)return f;return f?{...r,leftOut:f,tree:(0,v.Lw)(r.tree,f)}:r}async withConflict(r){if(!this.isInRepository())return r;const f=await this.git();const a=await f.
openMerge()??await f.mergeOf("HEAD^1","HEAD^2");const n=async(i,c)=>{const e=await f.conflictedFiles(i,this.isNeeded);const o=(await this.ifReadable(c))?.tree??(0,v.g7)([],new Map);return e instanceof
O.HR?o:(0,v.Lw)(e,o)};const s={ancestor:await n(1,a?.ancestor),ours:await n(2,a?.ours),theirs:await n(3,a?.theirs)};return{...r,conflict:s}}isNeeded=r=>r===this.project.configFile||(0,l.MR)(M.posix.basename(
r));async ifReadable(r){const f=r===void 0?void 0:await this.at(r);return f instanceof O.HR?void 0:f}async usualBase(){const r=process.env.GITHUB_WORKSPACE;const f=r&&!_().relative(I.aq.realPath(r),this.
project.root).startsWith("..");if(!f)return"HEAD";const{WorkflowEvent:a}=await t.e(261).then(t.bind(t,9261));return new a().base(await this.git())}}}),4768:(function(z,H,t){"use strict";t.d(H,{U8:function(){
return s},t9:function(){return i},tc:function(){return f}});var M=t(6760);var _=t.n(M);var P=t(2869);var O=t(3342);var I=t(578);var v=t(5324);var y=t(1621);var l=t(1650);var h=t(214);var m=t(3515);function r(c){
const e=_().dirname(c);return e===c?[c]:[c,...r(e)]}function f({root:c,cwd:e},o){const p=_().resolve(e,o);const C=D=>(0,l.sq)(_().relative(c,D))||".";if(!C(p).startsWith("../"))return C(p);const B=l.aq.
isFolder(p)?l.aq.realPath(p):_().join(l.aq.realPath(_().dirname(p)),_().basename(p));return C(B)}async function a(c,e,{dialect:o}){let p=m.PV;if(e!==void 0){const C=(0,h.o$)(c,e,I.b.sourceBytes,"bad-c\
onfig");if(C instanceof O.HR)return C;p=(await Promise.all([t.e(243),t.e(981)]).then(t.bind(t,3981))).readConfig(C)}return p instanceof O.HR?p:{...p,dialect:o??p.dialect}}function n(c){return new O.g7(
[(0,P.z3)("bad-usage",c)])}async function s(c){const e=c["working-directory"];if(!l.aq.isFolder(e)){return n(`working-directory: there is no folder ${(0,v.TL)(e)}.`)}const o=l.aq.realPath(_().resolve(
e));const p=r(o);const C=p.find(g=>l.aq.exists(_().join(g,".git")))??o;const B=(0,y.c)(C);const D=c["config-file"];const W=p.slice(0,p.indexOf(C)+1).map(g=>_().join(g,m.fA));const L=(D===void 0?W:[D]).
map(g=>f({root:C,cwd:o},g)).find(g=>(0,h.yy)(B,g));if(D!==void 0&&L===void 0){return n(`config-file: there is no file ${(0,v.TL)(D)}.`)}const T=await a(B,L,c);return T instanceof O.HR?T:{root:C,cwd:o,
tree:B,settings:c,configFile:L,config:T}}async function i(c,e){const{configFile:o,settings:p}=c;const C=o!==void 0&&(0,h.yy)(e,o);const B=C?await a(e,o,p):c.config;const{root:D,cwd:W}=c;return{root:D,
cwd:W,settings:p,configFile:o,tree:e,config:B instanceof O.HR?c.config:B}}}),7033:(function(z,H,t){"use strict";t.d(H,{$P:function(){return s},BL:function(){return v},MR:function(){return a},N_:function(){
return m},Yz:function(){return r},lh:function(){return y},mU:function(){return n},p:function(){return l}});var M=t(6760);var _=t.n(M);var P=t(968);var O=t(214);var I=t(3522);const v="testslist.csv";const y="\
CMakeLists.txt";const l="testslist.cmake";const h=".rules.yml";function m(i){return`${i.slice(0,-h.length)}.cmake`}function r(i){if(M.posix.basename(i)!==v)return[m(i)];return[y,l].map(c=>(0,O.jf)(M.posix.
dirname(i),c))}function f(i){if(i===v)return"tables";if(i===y||i.endsWith(".cmake"))return"cmakeFiles";if(i.endsWith(h))return"manifests";return(0,I.ey)(i)?"temporaries":void 0}function a(i){return f(
i)!==void 0}function n(i,c,e){if(i.list(c).get(e)!=="folder")return false;if(e.startsWith(".")||e==="node_modules")return false;const o=i.list((0,O.jf)(c,e));return!o.has("CMakeCache.txt")&&!o.has(".g\
it")}function s(i){const c={tables:[],manifests:[],cmakeFiles:[],temporaries:[]};const e=o=>{i.list(o).forEach((p,C)=>{if(p==="folder"){if(n(i,o,C))e((0,O.jf)(o,C));return}const B=f(C);if(B)c[B].push(
(0,O.jf)(o,C))})};e(".");for(const o of Object.values(c))o.sort(P.n6);return c}}),1267:(function(z,H,t){"use strict";t.d(H,{JW:function(){return f},Lt:function(){return m},TN:function(){return r}});var M=t(
6760);var _=t.n(M);var P=t(2869);var O=t(5324);var I=t(214);var v=t(4768);var y=t(7033);function l(a){return[...(0,y.Yz)(a),...(0,I.Qy)(a)]}async function h(a){const{settings:n,config:s,configFile:i="\
."}=a;const c=n.exclude??s.exclude;if(c.length===0)return()=>false;const e=i.startsWith("../")?".":M.posix.dirname(i);const o=n.exclude?(0,v.tc)(a,"."):e;const{default:p}=await t.e(6).then(t.t.bind(t,
4006,23));const C=c.map(D=>M.posix.join(".",D).replace(/\/$/,""));const B=p(C,{dot:true,nonegate:true});return D=>(0,I.Qy)(D).some(W=>B(M.posix.relative(o,W)))}async function m(a){const n=new Set(a.settings.
paths.map(e=>(0,v.tc)(a,e)));const s=await h(a);const i=e=>n.size===0||l(e).some(o=>n.has(o));const c=e=>i(e)&&!s(e)&&!a.leftOut?.hasFile(e);return{isExcluded:s,isNamed:i,isSelected:c}}function r(a,n){
const{paths:s}=a.settings;const i=new Set(s.length>0?n.flatMap(l):[]);return s.filter(c=>!i.has((0,v.tc)(a,c))).map(c=>{const e=(0,v.tc)(a,c);if(e.startsWith("..")){return(0,P.z3)("bad-usage",`paths: ${(0,
O.TL)(c)} is outside the root, ${a.root}.`)}return e==="."||(0,I.yy)(a.tree,e)?f(`in ${(0,O.TL)(c)}`):(0,P.z3)("bad-usage",`paths: there is no file or folder ${(0,O.TL)(c)}.`)})}function f(a){return(0,
P.z3)("nothing-to-check",`There is nothing to check ${a}.`,{hint:`A table is named ${y.BL} and a manifest NAME.rules.yml. Dot-folders, node_modules, build trees and nested checkouts are not searched. \
In a workflow, check the code out first.`})}}),5552:(function(z,H,t){"use strict";t.d(H,{Br:function(){return a},O9:function(){return y},T8:function(){return r},pn:function(){return f},w3:function(){return n},
yy:function(){return s}});var M=t(3342);var _=t(578);var P=t(5324);var O=t(4903);var I=t(8376);var v=t(351);const y=["paddle","paddle-2022"];const l={label:"index/count",schema:{type:"string"},parse(i){
const[c=0,e=0]=/^(\d+) *\/ *(\d+)$/.exec(i)?.slice(1).map(Number)??[];if(c>=1&&c<=e&&e<=_.b.shards)return{index:c,count:e};const o=`such as 2/4, counted from 1, with at most ${_.b.shards} shards`;return new M.
HR(`${(0,P.TL)(i)} is not a shard ${o}`)},format:({index:i,count:c})=>`${i}/${c}`};const h=(0,v.p_)(v.Yj,"\n");function m(i){return(0,v.p_)(i,", ",/[\s,;]/)}const r={"working-directory":(0,O.uK)(v.Yj,
".","Where to run. Other paths are relative to it."),"config-file":(0,O.lq)(v.Yj,"The project's settings.",{defaultText:"cmake-rig.yml"}),exclude:(0,O.lq)(h,"Globs of folders, tables and manifests to \
leave out."),dialect:(0,O.lq)((0,v.Yq)(y),"Which version of Paddle's script to write like.",{defaultText:"paddle"})};const f={paths:(0,O.uK)(h,[],"Folders, tables, manifests or their outputs.",{defaultText:"\
everything"}),prune:(0,O.uK)(v.zM,false,"Let generate remove tests that have no row."),force:(0,O.uK)(v.zM,false,"Let generate undo edits and discard hand-written code that is not kept."),"keep-edits":(0,
O.uK)(v.zM,false,"Make generate stop wherever an output may have been edited by hand."),"only-new":(0,O.uK)(v.zM,false,"Make a notice of each finding that the base also has."),base:(0,O.lq)(v.Yj,"The \
commit that tells which side was edited.",{defaultText:"the event's base, else HEAD"})};const a={"gpu-vendor":(0,O.uK)((0,v.Yq)(["auto","nvidia","amd","none"]),"auto","Whose GPUs to use."),"gpu-archs":(0,
O.uK)(m(v.Yj),[],"Architectures to build for, such as 80, 90 or gfx942.",{defaultText:"detected"}),"min-gpus":(0,O.uK)((0,v.nd)({min:0}),0,"Fail when fewer GPUs are visible."),python:(0,O.lq)(v.Yj,"Th\
e interpreter whose torch is meant in library-path."),"library-path":(0,O.uK)(m((0,v.Yq)(["toolkit","openmp","torch"])),[],"Libraries to prepend to the loader path."),"cluster-info":(0,O.uK)((0,v.Yq)(
["basic","detailed","all"]),"basic","How many cluster variables the environment output shows."),rendezvous:(0,O.uK)(v.zM,false,"Export MASTER_ADDR, MASTER_PORT and WORLD_SIZE."),options:(0,O.uK)(h,[],
"Typed options, such as flydsl.compile.opt_level=3."),variables:(0,O.uK)(h,[],"Edits: A=x replaces, A^=x prepends, A+=x appends, A-=x removes, A?=x sets if unset."),preserve:(0,O.uK)(m(v.cG),[],"Varia\
bles to leave as the job has them.")};const n={"build-dir":(0,O.uK)(v.Yj,"build","A configured and built CMake build folder."),shard:(0,O.uK)(l,{index:1,count:1},"Which part of the tests to run."),timings:(0,
O.uK)(h,[],"JUnit files of an earlier run (or folders, or globs) to balance by."),"ctest-args":(0,O.uK)(I.CH,[],"More arguments for ctest, such as -L unit."),"junit-file":(0,O.lq)(v.Yj,"Where to write\
 the shard's JUnit report.",{defaultText:"<build-dir>/junit/shard-<index>-of-<count>.xml"})};const s={...r,...f,...a,...n}}),5032:(function(z,H,t){"use strict";t.d(H,{$N:function(){return i},vr:function(){
return o},bB:function(){return C},M:function(){return c},BA:function(){return T},v_:function(){return L},k8:function(){return p},ty:function(){return e}});var M=t(3101);;const _=-1;function P(g){return g===
M.vP||g===M.Nd}function O(g,E,u){return g.slice(E,E+u.length)===u}function I(g,E,{name:u,args:d,usual:A}){if(A!==void 0&&O(g,E,A))return E+A.length;if(!O(g,E,u)&&g.slice(E,E+u.length).toLowerCase()!==
u){return _}E+=u.length;while(g.charCodeAt(E)===M.t6)E++;if(g.charCodeAt(E++)!==M.vP)return _;for(const U of d){const Y=E;E=(0,M.AN)(g,E);const b=E===Y&&!P(g.charCodeAt(E-1))&&!P(g.charCodeAt(E));if(b||
!O(g,E,U))return _;E+=U.length}E=(0,M.AN)(g,E);return g.charCodeAt(E)===M.Nd?E+1:_}function v(g,E){let u=false;for(;(0,M.xC)(g.charCodeAt(E));E++)u||=g.charCodeAt(E)===M.Xy;return u?E:_}function y(g,E,u){
let d=true;for(const A of u){if(!d)E=v(g,E);if(E!==_)E=I(g,E,A);if(E===_)return void 0;d=false}return E}var l=t(2260);var h=t(3738);var m=t(968);var r=t(3342);var f=t(578);var a=t(7410);var n=t(1679);
;const s=/set_(?:tests_properties|property)\b/iy;function i({text:g},{start:E,end:u}){return g.text.slice(E,u)}function c({text:g},{leadStart:E,start:u}){return g.text.slice(E,u)}function e({text:g},{
end:E,stop:u}){return g.text.slice(E,u)}function o(g){return g.includes("#")?(0,M.qw)(g).flatMap(({gap:E})=>(0,M.wL)(E)):[]}function p(g,E){return(0,M.qw)(i(g,E)).map(({text:u})=>u).join(" ")}function C(g,E){
return E.item?[(0,a.ky)(g,E.item)]:E.handWritten?.keys??[]}function B(g,E){s.lastIndex=E;return s.test(g)}function D(g,E){const u=(0,l.c)(g,E);let[d]=u;if(!d||u.length>1||B(g,E))return u;const A=(0,h.
bI)(d);for(;;){const U=(0,M.Fu)(g,(0,M.wB)(g,d.end));if(!B(g,U)||n.p5.test(g.slice(d.end,U)))break;d=(0,l.c)(g,U)[0];if(!d||(0,h.bI)(d)!==A)break;u.push(d)}return u}function W(g,E,u,d,A){const U=(0,a.
JT)(A);const Y=(U&&d.withPortAt?.(U,g,u))??A;const b=y(g,u,(0,a.KM)(d,Y));if(b===void 0)return void 0;const j=(0,M.wB)(g,b);if(j-b>2||B(g,(0,M.Fu)(g,j)))return void 0;if(u>E&&n.p5.test(g.slice(E,u)))return void 0;
return{leadStart:E,start:u,end:b,stop:j,item:Y,matched:A,handWritten:void 0}}function L(g,E,u){const{text:d}=g;const A=(0,m.RZ)(()=>(0,m.$z)(u.entries(),([,K])=>(0,a.ky)(E,K)));const U=K=>(0,a.JT)(A().
get(K)?.[0]?.[1]);let Y=0;const b=(K,N)=>{const Q=D(d,N);for(const{args:pt}of Q)Y+=pt.length+1;if(Y>f.b.outputArguments){throw new r.mB(`an output is limited to ${f.b.outputArguments} arguments`,N)}const F=Q.
at(-1)?.end??N;const Z=(0,M.wB)(d,F);const ft=[d.slice(K,N),...o(d.slice(N,F)),d.slice(F,Z)];const q=n.p5.test(ft.join("\n"));const et=q?new r.HR("it is kept"):E.read(Q,U);if(!(et instanceof r.HR)){return{
leadStart:K,start:N,end:F,stop:Z,item:et,handWritten:void 0}}const[rt,nt]=[E.keysIn(Q),E.keysUsedIn(Q)];const mt={isKept:q,reason:et.reason,keys:rt,uses:nt};return{leadStart:K,start:N,end:F,stop:Z,item:void 0,
handWritten:mt}};const j=d.slice(0,(0,n.WO)(g));const w=[];let[k,V]=[j.length,0];for(let K=(0,M.Fu)(d,k);K<d.length;K=(0,M.Fu)(d,k)){const N=u[V];const Q=(N&&W(d,k,K,E,N))??b(k,K);if(w.push(Q)>f.b.outputBlocks){
throw new r.mB(`an output is limited to ${f.b.outputBlocks} blocks`,K)}k=Q.stop;const F=Q.item&&(0,a.ky)(E,Q.item);if(N&&F===(0,a.ky)(E,N))V++;else if(F!==void 0)V=(A().get(F)?.[0]?.[0]??V-1)+1}return{
text:g,head:j,blocks:w,tail:d.slice(k)}}function T(g,E){return g.length===E.length&&g.every(({matched:u},d)=>u===E[d])}}),4942:(function(z,H,t){"use strict";t.d(H,{CZ:function(){return _},h8:function(){
return P},rZ:function(){return M}});function M(O,I){return{...I,pair:O,side:"unknown",isOld:false,action:"stop"}}function _(O,I){return O.filter(v=>v.kind===I)}function P(O){const I=new Set;for(const v of O){
const y=v.kind==="extra"||v.kind==="hand-written"||v.kind==="file-gone";if(y&&v.action==="apply")I.add(v.block)}return I}}),7410:(function(z,H,t){"use strict";t.d(H,{Ew:function(){return h},JT:function(){
return O},KM:function(){return v},fz:function(){return P},g7:function(){return m},kl:function(){return l},ky:function(){return y},yS:function(){return I}});var M=t(1991);var _=t(5324);class P{name;calls;details;constructor(f,a,n={}){
this.name=f;this.calls=a;this.details=n}}function O(r){return r instanceof P?void 0:r}function I(r){return r instanceof P?r.details.folder:void 0}function v(r,f){return f instanceof P?f.calls:r.callsOf(
f)}function y(r,f){return f instanceof P?f.name:r.keyOf(f)}function l(r,f){return(0,M.R)(f instanceof P?f.calls:r.callsOf({...f,port:void 0}))}function h(r,f,a,n){return r.differences(a,n).some(s=>s.field===
f)}function m(r){return r.map(({field:f,from:a,to:n})=>`${f} ${(0,_.KL)(a)} \u2192 ${(0,_.KL)(n)}`).join(", ")}}),1254:(function(z,H,t){"use strict";t.d(H,{Af:function(){return I},Jh:function(){return y},
eS:function(){return m},xn:function(){return h}});var M=t(968);var _=t(1559);const P={"<":"ours","|":"base","=":"theirs",">":"both"};const O=/^([<|=>])\1{6}(?: |\r?$)/m;function I(r){return r.includes(
"<<<<<<<")?r.search(/^\ufeff?<{7}(?: |\r?$)/m):-1}function v({text:r,start:f}){let a="both";const n=r.slice(f).split(/(?<=\n)/).flatMap(s=>{const i=O.exec(s)?.[1];if(i!=="<"&&(!i||a==="both"))return{line:s,
region:a};a=P[i]??a;return[]});return a==="both"?n:void 0}function y(r,f){const a=v(r)?.filter(({region:s})=>s==="both"||s===f);const n=r.text.slice(0,r.start);return a&&new _.D(r.file,n+a.map(({line:s})=>s).
join(""))}function l(r){return new Set(r.split("\n").map(f=>f.trim()))}function h(r,f,a){const n=v(r)?.filter(({region:e})=>e!=="base")??[];const s=l(n.map(({line:e})=>e).join(""));const[i,c]=[l(f.text),
l(a.text)];return[...s].every(e=>i.has(e)||c.has(e))&&[...i].every(e=>!c.has(e)||s.has(e))}function m(r,f){const a=r.text.split("\n").map((i,c)=>({line:i,number:c+1}));const n=(0,M.$z)(a.reverse(),({line:i})=>i);
let s=1;return f.split("\n").map(i=>s=n.get(i)?.pop()?.number??s)}}),6865:(function(z,H,t){"use strict";t.d(H,{U:function(){return m},j:function(){return l}});var M=t(1991);var _=t(8429);var P=t(5032);
var O=t(4942);var I=t(7410);function*v({source:r,output:f,blockOf:a}){const{codec:n}=r;const s=new Map;for(const i of f.blocks){for(const c of i.handWritten?.keys??[]){if(!s.get(c)?.handWritten?.isKept)
s.set(c,i)}}for(const[i,c]of r.items.entries()){const e=a[i];const o=s.get((0,I.ky)(n,c));const p=o?.handWritten?.isKept??false;const C=(0,I.JT)(c);if(C&&p&&!(e&&n.mayRepeat(C)))yield{kind:"also-kept",
entry:C};if(!e){if(!p)yield{kind:"missing",item:c,replaces:o}}else if(c instanceof I.fz){const B=e.item instanceof I.fz&&(0,M.R)(e.item.calls)!==(0,M.R)(c.calls);if(B)yield{kind:"outdated",item:c,block:e}}else{
const B=(0,I.JT)(e.item)??c;for(const D of n.differences(B,c)){yield{kind:"field",entry:c,block:e,found:B,...D}}}}}function*y({source:r,output:f,blockOf:a}){const n=new Set(a);const s=f.blocks.filter(
e=>!n.has(e));if(s.length===0)return;const i=new Set(r.items.map(e=>(0,I.ky)(r.codec,e)));const c=new Set(s.flatMap(({handWritten:e})=>e?.isKept?e.uses:[]));for(const e of s){const{item:o,handWritten:p}=e;
if(o){const B=(0,I.ky)(r.codec,o);const D=i.has(B);if(!r.tolerates?.(B)){yield{kind:"extra",item:o,block:e,isRepeat:D,isUsed:!D&&c.has(B)}}continue}const C=r.goneFileIn?.((0,P.$N)(f,e));if(C)yield{kind:"\
file-gone",block:e,...C};else if(!p?.isKept)yield{kind:"hand-written",block:e}}}function l({source:r,output:f,blockOf:a},n){const s=new Map;r.items.forEach((c,e)=>{const o=a[e];if(o&&n(c))s.set(o,c)});
const i=f.blocks.flatMap(c=>s.get(c)??[]);return[...(0,_.wC)(i,[...s.values()])]}function*h(r){const f=r.blockOf.flatMap(s=>s?.start??[]);if(f.every((s,i)=>s>(f[i-1]??-1)))return;const a=new Set(l(r,s=>!(s instanceof
I.fz)));if(a.size>0)yield{kind:"order",items:[...a],among:"entries"};const n=l(r,s=>!a.has(s));if(n.length>0)yield{kind:"order",items:n,among:"items"}}function m(r){const{source:f,output:a}=r;const n=[];
if(a.state!=="generated")n.push({kind:"header"});if(a.hasConflict)n.push({kind:"conflict"});const s=(0,P.BA)(a.blocks,f.items)?[]:[...v(r),...y(r),...h(r)];return[...n,...s].map(i=>(0,O.rZ)(r,i))}}),1679:(function(z,H,t){
"use strict";t.d(H,{CH:function(){return a},Di:function(){return h},O6:function(){return f},OD:function(){return n},WO:function(){return r},gU:function(){return P},p5:function(){return O}});var M=t(3101);
var _=t(3342);const P="# cmake-rig: keep";const O=/cmake-[\s#]*rig:[\s#]*keep\b/i;const I=/cmake-[\s#]*rig|gen_ut_cmakelists\.py/;const v=new RegExp(`generated[\\s#]+by[\\s#]+\\S{0,200}?(?:${I.source}\
)`,"i");const y=/generate`\.\r?\n/;const l=/#[ \t]*This file is generated by[\s#]+\S*gen_ut_cmakelists\.py(?:[^`]{0,400}`[^`]{0,300}`)?\.?[ \t]*(?:\r?\n)?/;function h(s,i){const c=s.replace(/[\r\n]/g,
" ");return`# Generated by cmake-rig from ${c}.${i}# Edit that file, then run \`cmake-rig generate\`.${i}`}function m({text:s,start:i}){const c=(0,_.H2)(()=>(0,M.Fu)(s,i));return c instanceof _.HR?"":
s.slice(0,c)}function r(s){const{text:i,start:c}=s;const e=(0,M.Fu)(i,c);if(e===i.length)return e;const o=i.slice(0,e);const p=o.search(O);const C=Math.max(c,i.lastIndexOf("\n",p<0?e:p)+1);const B=y.exec(
o);if(!B)return C;const D=Math.max(o.lastIndexOf("\n\n")+2,o.lastIndexOf("\n\r\n")+3);return Math.min(C,Math.max(B.index+B[0].length,D))}function f(s){return I.test(m(s))}function a(s){return v.test(m(
s))}function n(s,i){const{text:c}=s;const e=l.exec(m(s));if(!e)return void 0;const o=c.slice(e.index+e[0].length);return c.slice(0,e.index)+i+(e[0].endsWith("\n")||!o?o:`# ${o}`)}}),8607:(function(z,H,t){
"use strict";t.d(H,{z:function(){return Y},$:function(){return U}});var M=t(6760);var _=t(8429);var P=t(2869);var O=t(3342);var I=t(578);var v=t(1559);var y=t(214);var l=t(5032);var h=t(7410);var m=t(
1254);var r=t(1679);var f=t(3101);var a=t(968);var n=t(3150);;function s(b){return b?.blocks.map(j=>({file:b,block:j,tokens:(0,l.k8)(b,j)}))??[]}function i({codec:b},j){const[w=[],k=[],V=[]]=j.map(s);
const K=(nt,mt)=>(0,_.Pe)(nt,mt,({block:{item:pt},tokens:dt})=>pt?(0,h.ky)(b,pt):dt,({block:{item:pt}})=>pt?(0,h.kl)(b,pt):"");const[N,Q]=[K(w,V),K(k,V)];const F=K(w,k);const Z=w.map(nt=>({ours:nt,theirs:F.
get(nt),ancestor:N.get(nt)}));const ft=new Map(Z.map(nt=>[nt.theirs,nt]));const q=k.map(nt=>ft.get(nt)??{theirs:nt,ancestor:Q.get(nt)});const et=new Set([...N.values(),...Q.values()]);const rt=V.filter(
nt=>!et.has(nt)).map(nt=>({ancestor:nt}));return[...(0,_.An)(Z,q),...rt]}function c({codec:b},j){const w=q=>j.flatMap(et=>{const rt=!et.ancestor&&!(et.ours&&et.theirs);return rt&&et[q]?.block.handWritten?
et[q].block:[]});const[k,V]=[w("ours"),w("theirs")];const K=j.flatMap(({ours:q,theirs:et,ancestor:rt})=>rt&&q?.tokens!==rt.tokens&&et?.tokens!==rt.tokens?rt.block:[]);const N=q=>q.flatMap(et=>(0,l.bB)(
b,et));const[Q,F]=[new Set(N(V)),new Set(N(K))];const Z=N(k).find(q=>Q.has(q)||F.has(q))??N(V).find(q=>F.has(q));if(Z!==void 0)return new O.HR(`both sides of the merge changed the block of ${Z}`);const ft=k.
length+V.length>0&&K.some(({item:q})=>!q);return ft?new O.HR("both sides of the merge changed a kept block"):void 0}function e({codec:b},[j,w,k],V){let K=j.port===k.port?{...j,port:w.port}:j;for(const{
field:N}of b.differences(j,w)){if(!(0,h.Ew)(b,N,w,k))continue;if(!(0,h.Ew)(b,N,j,k))K=b.withField(K,N,w);else{const Q=V.find(F=>(0,h.Ew)(b,N,F,k));if(Q)K=b.withField(K,N,Q);else if(V.length>0){return new O.
HR(`both sides of the merge changed ${N} of ${j.name}`)}}}return K}function o({file:b,block:j}){return b.text.text.slice(j.leadStart,j.stop)}function p(b){if(!b)return[];const{file:j,block:w}=b;return[
...(0,f.wL)((0,l.M)(j,w)),...(0,l.vr)((0,l.$N)(j,w)),...(0,f.wL)((0,l.ty)(j,w))]}function C(b,j,w){const k=new Set(j);return b.map(V=>k.has(V)?"":V+w).join("")}function B(b,{ours:j,theirs:w,ancestor:k},V){
const{codec:K}=b;const N=j&&w&&k&&o(j)===o(k);const[Q,F]=!j||N?[w,j]:[j,w];if(!Q)return"";const{file:Z,block:ft}=Q;const{lineEnd:q}=Z.text;const et=p(k);if(k&&!F)return C(p(Q),et,q);let rt=(0,l.$N)(Z,
ft);const[nt,mt,pt]=[Q,F,k].map(Pt=>(0,h.JT)(Pt?.block.item));if(nt&&mt&&pt&&F?.tokens!==k?.tokens&&F?.tokens!==Q.tokens){const Pt=e(b,[nt,mt,pt],V.get(K.keyOf(nt))??[]);if(Pt instanceof O.HR)return Pt;
rt=(0,n.i)(rt,K.callsOf(Pt),K,q)}const dt=C(p(F),[...p(Q),...et],q);const ct=(0,l.ty)(Z,ft);return dt+(0,l.M)(Z,ft)+rt+(ct.endsWith("\n")?ct:ct+q)}function D(b,j,w,k){if(j[b]===k?.[b])return w[b];const[
V=[],K=[],N=[]]=[j,w,k].map(F=>(0,f.wL)(F?.[b].replace(/^\ufeff/,"")??""));const Q=C(K,[...V,...N],j.text.lineEnd);return b==="head"?j.head+Q:Q+j.tail}function W(b,j,w,k){const V=i(b,[j,w,k]);const K=c(
b,V);if(K)return K;const N=b.items.flatMap(Z=>(0,h.JT)(Z)??[]);const Q=(0,a.$z)(N,Z=>b.codec.keyOf(Z));const F=(0,O.bg)(V,Z=>B(b,Z,Q));if(F instanceof O.HR)return F;return D("head",j,w,k)+F.join("")+D(
"tail",j,w,k)};function L(b,j,w,k){const V=`${M.posix.basename(b.file)} cannot be read: ${j}.`;return new O.g7([(0,P.z3)("bad-cmake",V,{...b.place(w),hint:k})])}function T(b){if(b.length<=I.b.outputLines)
return false;const j=/\r\n?|\n/g;let w=0;while(w<=I.b.outputLines&&j.test(b))w++;return w>I.b.outputLines}function g(b,j){const w=(0,y.o$)(b,j,I.b.outputBytes,"bad-cmake");if(w instanceof O.HR||!T(w.text))
return w;const k=`an output is limited to ${I.b.outputLines} lines`;return L(new v.D(j,""),k,0,"Split its source.")}function E(b,j){const w=(0,O.H2)(()=>(0,l.v_)(b,j.codec,j.items));if(!(w instanceof O.
HR))return w;return L(b,w.reason,w.offset,"Correct it, or restore it from git.")}function u(b,{file:j,lineEnd:w}){const k=b&&g(b,j);if(!k||k instanceof O.HR||k.text==="")return void 0;return new v.D(j,
k.text.replace(/\r?\n/g,w))}function d(b,j,w){const k=ft=>L(b,ft,(0,m.Af)(b.text),"Resolve the conflict by hand, and then run generate.");const V=[u(w?.ours,b),u(w?.theirs,b)];const K=V[0]&&V[1]&&(0,m.
xn)(b,V[0],V[1])?V:[(0,m.Jh)(b,"ours"),(0,m.Jh)(b,"theirs")];const[N,Q,F]=[...K,u(w?.ancestor,b)].map(ft=>{const q=ft instanceof v.D?E(ft,j):void 0;return q instanceof O.HR?void 0:q});if(!N||!Q)return k(
"a side of its merge conflict is not whole CMake");const Z=W(j,N,Q,F);if(Z instanceof O.HR)return k(Z.reason);return E(new v.D(b.file,Z,(0,m.eS)(b,Z)),j)}function A({codec:b,items:j},w){if((0,l.BA)(w,
j))return w;const k=j.map(N=>({item:N}));const V=w.flatMap(N=>N.item?{item:N.item,block:N}:[]);const K=(0,_.Pe)(k,V,({item:N})=>(0,h.ky)(b,N),({item:N})=>(0,h.kl)(b,N));return k.map(N=>K.get(N)?.block)}
function U(b,{tree:j,conflict:w}){const k=g(j,b.outputFile);if(k instanceof O.HR)return k;const V=(0,m.Af)(k.text)>=0;const K=V?d(k,b,w):E(k,b);if(K instanceof O.HR)return K;const N=(0,y.yy)(j,b.outputFile);
const Q=(0,r.O6)(K.text)?"generated":"foreign";const F=!N?"missing":/\S/.test(k.text)?Q:"empty";const Z={...K,before:N?k.text:void 0,state:F,hasConflict:V};return{source:b,output:Z,blockOf:A(b,K.blocks)}}
function Y({state:b}){return b==="missing"||b==="empty"}}),3150:(function(z,H,t){"use strict";t.d(H,{X:function(){return e},i:function(){return f}});var M=t(6760);var _=t.n(M);var P=t(3101);var O=t(6151);
var I=t(968);var v=t(8429);var y=t(5032);var l=t(4942);var h=t(7410);var m=t(1679);var r=t(8607);function f(o,p,C,B){const D=o&&(0,O.Tv)(o,p);return D||[...(0,y.vr)(o),C.print(p).replaceAll("\n",B)].join(
B)}function a({source:o,blockOf:p},C){const B=new Map;for(const L of C){if(L.kind==="missing"||L.kind==="outdated"){B.set(L.item,L.item)}else if(L.kind==="field"){const{entry:T,found:g,field:E}=L;B.set(
T,o.codec.withField((0,h.JT)(B.get(T))??g,E,T))}}const D=(0,l.CZ)(C,"port");const W=new Map(D.flatMap(({entries:L,to:T})=>L.map(g=>[g,T])));o.items.forEach((L,T)=>{if(!W.has(L))return;const g=(0,h.JT)(
B.get(L)??p[T]?.item);if(g)B.set(L,{...g,port:W.get(L)})});return B}function n(o,p,C){const{source:B,output:D,blockOf:W}=o;const L=a(o,C);const T=new Set((0,l.CZ)(p,"port").flatMap(({action:w,entries:k})=>w===
"stop"?k:[]));const g=B.items.flatMap((w,k)=>{const[V,K]=[W[k],T.has(w)?void 0:L.get(w)];return V??K?{block:V,item:w,content:K}:[]});const E=new Map(g.map(w=>[w.block,w]));const u=(0,l.h8)(C);const d=D.
blocks.filter(w=>!u.has(w)).map(w=>E.get(w)??{block:w});const A=w=>new Set((0,l.CZ)(w,"order").flatMap(({items:k})=>k));const[U,Y]=[A(C),A(p)];const b=(0,v.An)(d.filter(({item:w})=>!U.has(w)),g.filter(
({item:w})=>U.has(w)||!Y.has(w)));if(U.size===0)return b;const j=(0,I.$z)(g.filter(({item:w})=>U.has(w)),({item:w})=>w&&(0,h.ky)(B.codec,w));return(0,v.WE)(b,({block:w})=>w?.handWritten?.uses.flatMap(
k=>j.get(k)??[])??[])}function s(o,p){const{lineEnd:C}=o.text;const B=new Map;let D="";for(const W of[...o.blocks,void 0]){if(W&&p.has(W)){const L=(0,y.M)(o,W);if(L.includes("#"))D+=L.replace(/(?<![ \t])[ \t]+$/,
"");const T=[...(0,y.vr)((0,y.$N)(o,W)),...(0,P.wL)((0,y.ty)(o,W))];D+=T.map(g=>g+C).join("")}else if(D){B.set(W,D);D=""}}return B}function i({source:o,output:p},C,B){const{codec:D}=o;const{lineEnd:W,
start:L,text:T}=p.text;const g=D.blankLineBetween?W:"";const E=s(p,(0,l.h8)(B));const u=[T.slice(0,L)];const d=A=>{if(A)u.push(A.endsWith("\n")?A:A+W)};if(p.state!=="generated"){d((0,m.Di)(M.posix.basename(
o.file),W)+g)}if(!(0,r.z)(p))d(p.head.slice(L));C.forEach(({block:A,content:U},Y)=>{const b=A?(0,y.$N)(p,A):"";const j=U?f(b,(0,h.KM)(D,U),D,W):b;const w=Y===0?"":g;if(!A){d(w+j);return}const k=A===p.
blocks[0];const V=(k?w:"")+(0,y.M)(p,A);const K=Y===0&&!k&&V===g;const N=(E.get(A)??"")+(K?"":V)+j+(0,y.ty)(p,A);const Q=Y===C.length-1&&A===p.blocks.at(-1);if(Q)u.push(N);else d(N)});return u.join("")+
(E.get(void 0)??"")+p.tail}function c(o){switch(o.kind){case"conflict":return["merged both sides of the conflict"];case"missing":return o.item instanceof h.fz&&(0,r.z)(o.pair.output)?[]:[`added ${o.item.
name}`];case"extra":return[`removed ${o.item.name}`];case"outdated":return[`changed ${o.item.name}`];case"hand-written":case"file-gone":return[`removed ${o.block.handWritten?.keys[0]??"a hand-written \
block"}`];case"order":return o.items.map(({name:p})=>`moved ${p}`);case"port":return o.clash?[`moved ${o.entries[0]?.name??""} from port ${o.from??0} to ${o.to??0}`]:[];default:return[]}}function e(o,p){
const C=p.filter(({action:D})=>D==="apply");if(C.length===0)return void 0;const B=[...(0,I.$z)((0,l.CZ)(C,"field"),({entry:D})=>D)];return{path:o.source.outputFile,before:o.output.before,after:i(o,n(o,
p,C),C),edits:[...B.map(([{name:D},W])=>`changed ${D}: ${(0,h.g7)(W)}`),...C.flatMap(c)]}}}),2794:(function(z,H,t){"use strict";t.d(H,{Q:function(){return _}});var M=t(2869);function _(P,O={}){const I=P.
diagnostics.map(l=>{const{severity:h,code:m,file:r,line:f,column:a,test:n}=l;return{severity:h,code:m,message:(0,M.P8)(l),file:r,line:f,column:a,test:n}});const v=P.written.map(({path:l})=>l);const y=JSON.
stringify({diagnostics:I,stale:P.stale,written:v,...O},void 0,2);return`${y.replaceAll("##[","##\\u005b")}
`}}),8850:(function(z,H,t){"use strict";t.d(H,{$u:function(){return h},EI:function(){return O},N4:function(){return a},hz:function(){return m},kg:function(){return I},td:function(){return r}});var M=t(
2869);var _=t(5324);var P=t(968);function O(n){return{diagnostics:[],notes:[],listings:[],stale:[],pending:[],written:[],...n}}function I(n){return{diagnostics:n.flatMap(s=>s.diagnostics),notes:n.flatMap(
s=>s.notes),listings:n.flatMap(s=>s.listings),stale:n.flatMap(s=>s.stale),pending:n.flatMap(s=>s.pending),written:n.flatMap(s=>s.written),base:n.find(({base:s})=>s)?.base}}function v({diagnostics:n}){
return n.some(isError)}const y=["error","warning","notice"];const l=["bad-usage","bad-config","bad-base"];function h({diagnostics:n}){const s=n.filter(M.bJ);return s.some(({code:i})=>l.includes(i))?2:
Number(s.length>0)}function m(n,s){return(0,P.n6)(n.file??"",s.file??"")||(n.line??0)-(s.line??0)||(n.column??0)-(s.column??0)}function r(n,s){const i=({severity:c,repairable:e})=>2*y.indexOf(c)+(e?1:
0);return i(n)-i(s)}function f(n,s){return r(n,s)||CODES.indexOf(n.code)-CODES.indexOf(s.code)}function a({diagnostics:n}){return y.flatMap(s=>{const{length:i}=n.filter(c=>c.severity===s);return i>0?(0,
_.hS)(i,s):[]}).join(", ")}}),1621:(function(z,H,t){"use strict";t.d(H,{c:function(){return a}});var M=t(3024);var _=t.n(M);var P=t(6760);var O=t.n(P);var I=t(3342);var v=t(968);var y=t(1650);var l=t(
214);function h(n){if(n.isFile())return"file";if(n.isDirectory())return"folder";return n.isSymbolicLink()?"link":"file"}function m(n){const s=new Map;const i=(0,y.CD)(()=>_().readdirSync(n,{withFileTypes:true}))??
[];for(const c of i)s.set(c.name,h(c));return s}function r(n,s){try{const i=_().lstatSync(n,{throwIfNoEntry:false});if(!i)return void 0;if(i.isSymbolicLink())return l.ps;if(!i.isFile())return new I.HR(
"it is not a regular file");return i.size>s?(0,l.g$)(s):_().readFileSync(n)}catch(i){if((0,y.Or)(i))return new I.HR(`the system answers ${i.code??"no"}`);throw i}}function f(n){const s=y.aq.read(O().join(
n,".gitmodules"))??"";const i=s.match(/(?<=^[ \t]*path[ \t]*=[ \t]*"?)[^\s"].*?(?="?[ \t]*$)/gm)??[];return(0,v.$z)(i,c=>O().posix.dirname(c))}function a(n){const s=e=>O().resolve(n,e);const i=f(n);const c=e=>{
const o=m(s(e));for(const p of i.get(e)??[]){const C=y.aq.list(s(p)).length===0;if(C)o.set(O().posix.basename(p),"checkout")}return o};return{list:(0,v.x)(c),hasFile:e=>y.aq.isFile(s(e)),read:(e,o)=>r(
s(e),o)}}}),1650:(function(z,H,t){"use strict";t.d(H,{CD:function(){return l},Or:function(){return v},aq:function(){return r},sq:function(){return f},z3:function(){return y}});var M=t(3024);var _=t.n(
M);var P=t(6760);var O=t.n(P);var I=t(3342);function v(a){return typeof a==="object"&&a!==null&&"syscall"in a}function y(a){try{return a()}catch(n){if(v(n))return new I.HR(n.message);throw n}}function l(a){
const n=y(a);return n instanceof I.HR?void 0:n}function h(a){const n=()=>{a();return true};return l(n)??false}const m=a=>a.includes("\0")?void 0:l(()=>_().statSync(a,{throwIfNoEntry:false}));const r={
exists:a=>m(a)!==void 0,isFile:a=>m(a)?.isFile()??false,isFolder:a=>m(a)?.isDirectory()??false,isProgram:a=>r.isFile(a)&&h(()=>{_().accessSync(a,_().constants.X_OK)}),canOpen:a=>h(()=>{_().closeSync(_().
openSync(a,"r+"))}),read:a=>l(()=>_().readFileSync(a,"utf8")),list:a=>l(()=>_().readdirSync(a))??[],realPath:a=>l(()=>_().realpathSync.native(a))??a};function f(a){return a.replaceAll(P.sep,"/")}}),214:(function(z,H,t){
"use strict";t.d(H,{ps:function(){return l},jf:function(){return m},yy:function(){return f},Lw:function(){return n},o$:function(){return i},OU:function(){return s},g$:function(){return h},g7:function(){
return a},Qy:function(){return r}});;var M=require("node:buffer");var _=t(6760);var P=t(968);var O=t(2869);var I=t(3342);var v=t(578);var y=t(1559);;const l=new I.HR("it is a symbolic link. Replace it\
 with a real file");function h(c){return new I.HR(`it is larger than the limit of ${c/2**20} MiB. Split it`)}function m(c,e){return c==="."?e:`${c}/${e}`}function r(c){return c==="."?[c]:[c,...r(_.posix.
dirname(c))]}function f(c,e){return c.list(_.posix.dirname(e)).has(_.posix.basename(e))}function a(c,e){const o=new Map;const p=(D,W)=>{const L=_.posix.dirname(D);let T=o.get(L);if(!T){o.set(L,T=new Map);
if(L!==".")p(L,"folder")}T.set(_.posix.basename(D),W)};for(const[D,W]of c)p(D,W);const C=D=>o.get(_.posix.dirname(D))?.get(_.posix.basename(D));const B=D=>D!==_.posix.dirname(D)&&(C(D)==="link"||C(D)===
"checkout"||B(_.posix.dirname(D)));return{list:D=>o.get(D)??new Map,hasFile:D=>C(D)==="file"||B(D),read(D,W){if(C(D)==="link")return l;const L=e.get(D);return L&&L.length>W?h(W):L}}}function n(c,e){return{
list:(0,P.x)(o=>new Map([...e.list(o),...c.list(o)])),hasFile:o=>c.hasFile(o)||e.hasFile(o),read:(o,p)=>c.read(o,p)??e.read(o,p)}}function s(c,e){const o=c.read(e,v.b.outputBytes);return o instanceof I.
HR?"":o?.toString()??""}function i(c,e,o,p){const C=_.posix.basename(e);const B=c.read(e,o)??Buffer.alloc(0);if(B instanceof I.HR){return new I.g7([(0,O.z3)(p,B.about(`${C} is not read`),{file:e})])}const D=new y.
D(e,B.toString());if((0,M.isUtf8)(B)&&!B.includes(0))return D;const{line:W,column:L}=D.place(D.text.search(/[\ufffd\0]/));const T='Save it with the UTF-8 encoding ("CSV UTF-8" in a spreadsheet).';return new I.
g7([(0,O.z3)(p,`${C} is not UTF-8 text.`,{file:e,line:W,column:L,hint:T})])}}),6092:(function(z,H,t){"use strict";t.d(H,{Bs:function(){return _},n0:function(){return P},nN:function(){return M}});const M=/^[A-Za-z_]\w*$/;
function _(O){return/^(?:NODE_OPTIONS$|GITHUB_|RUNNER_|ACTIONS_)/i.test(O)}function P(O){return/JWT|JWKS|TOKEN|SECRET|PASS(?:W|PHRASE|$)|CRED|COOKIE|AUTH|(?<!WC)KEY(?!S)/i.test(O)}}),3522:(function(z,H,t){
"use strict";t.d(H,{T0:function(){return c},ey:function(){return i},f4:function(){return s}});var M=t(3024);var _=t.n(M);var P=t(6760);var O=t.n(P);var I=t(2869);var v=t(3342);var y=t(1650);const l=/^\..+\.cmake-rig-(\d+)\.tmp$/;
const h=6e4;function m(e){return O().join(O().dirname(e),`.${O().basename(e)}.cmake-rig-${process.pid}.tmp`)}function r(e){(0,y.CD)(()=>{_().unlinkSync(e)})}function f(e,o){const p=m(e);const C=_().statSync(
e,{throwIfNoEntry:false});if(C)_().accessSync(e,_().constants.W_OK);r(p);_().writeFileSync(p,o,{flag:"wx"});if(!C)return;(0,y.CD)(()=>{_().chownSync(p,C.uid,C.gid)});_().chmodSync(p,C.mode)}function a(e,o){
try{f(e,o);_().renameSync(m(e),e)}finally{r(m(e))}}function n(e,o){(0,y.CD)(()=>{if(o===void 0)r(e);else a(e,o)})}function s(e,o){const p=W=>O().join(e,W.path);const C=(W,L)=>new v.g7([(0,I.z3)("write\
-failed",`${W} cannot be written: ${L}.`,{file:W,hint:"No file was changed."})]);const B=[];let D;try{for(D of o)f(p(D),D.after);for(D of o){const W=y.aq.read(p(D));if(W!==D.before&&W!==D.after){return C(
D.path,"something else changed it during this run")}}for(D of o){_().renameSync(m(p(D)),p(D));B.push(D)}return void 0}catch(W){if(!(0,y.Or)(W)||!D)throw W;for(const L of B)n(p(L),L.before);return C(D.
path,W.message.split(",")[0]??"")}finally{for(const W of o.slice(B.length))r(m(p(W)))}}function i(e){return e.endsWith(".tmp")&&l.test(e)}function c(e){const o=Number(l.exec(O().basename(e))?.[1]);const p=Date.
now()-((0,y.CD)(()=>_().lstatSync(e))?.mtimeMs??0);const C=o!==process.pid&&o<2**31&&(0,y.CD)(()=>process.kill(o,0));if(!C||p>h)r(e)}}),2985:(function(z,H,t){"use strict";t.d(H,{Cn:function(){return D},
TT:function(){return U},B4:function(){return g},jA:function(){return Y},U9:function(){return L},AQ:function(){return p},Aw:function(){return E},c3:function(){return C},TN:function(){return T},i2:function(){
return A},J0:function(){return o},nV:function(){return u},wR:function(){return d},Vm:function(){return B}});var M=t(4923);var _=t(3342);var P=t(578);var O=t(5324);var I=t(3101);var v=t(6151);;const y=/^(?:COMMAND|POLICY|TARGET|TEST|DEFINED|EXISTS|IS_(?:DIRECTORY|SYMLINK|ABSOLUTE|READABLE|WRITABLE|EXECUTABLE))$/;
const l=/^(?:(?:STR|VERSION_)?(?:EQUAL|(?:LESS|GREATER)(?:_EQUAL)?)|MATCHES|IN_LIST|IS_NEWER_THAN|PATH_EQUAL)$/;const h=new Map([["&&","AND"],["||","OR"],["!","NOT"],["and","AND"],["or","OR"],["not","\
NOT"]]);const m=/^(?!")(?:!|.*(?:&&|\|\||[=!<>]=))/;function r(b){if(b==="("||b===")")return b;if(b==="NOT")return"n";if(b==="AND"||b==="OR")return"j";if(y.test(b))return"u";return l.test(b)?"b":"x"}function f(b){
const j=/^(?:n?(?:ux|x(?:bx)*)j)*n?(?:ux|x(?:bx)*)$/;const w=b.some(K=>!K.startsWith('"')&&K.includes("${"));const k=[];let V="";for(const K of b.map(r)){if(K==="("){if(k.push(V)>=P.b.cmakeNesting)return false;
V=""}else if(K===")"){const N=k.pop();if(N===void 0||!(w||j.test(V)))return false;V=`${N}x`}else V+=K}return k.length===0&&(w||j.test(V))}function a(b){return b.flatMap(j=>h.get(j)??(/^!\w+$/.test(j)?
["NOT",j.slice(1)]:j))}function n(b){const j=(w,k)=>b[k-1]!=="MATCHES"&&m.test(w);return f(b)&&!b.some(j)}function s(b){const j=(N,Q)=>new _.HR(`${(0,O.TL)(b)} is not a CMake condition: ${N}`,Q);const w=(0,
_.H2)(()=>(0,I.qw)(`${b}
)`));if(w instanceof _.HR)return j(w.reason);if(w.some(({gap:N})=>N.includes("#")))return j("# starts a comment");const k=w.slice(0,-1).map(N=>N.text);const V=(0,M.Su)(b);if(V instanceof _.HR)return V;
if(/\\[^\W_tnr]/.test(b.replaceAll("\\\\","")))return j("write a backslash as \\\\");if(n(k))return(0,v.qn)(k);const K=a(k);return j("join its parts with AND, OR and NOT, compare with EQUAL or STREQUA\
L, and close each parenthesis",n(K)?(0,v.qn)(K):void 0)}var i=t(351);;const c=new Map([["windows","win32"],["macos","apple"],["darwin","apple"],["cuda","gpu"],["hip","rocm"]]);const e=new Map([["s",1],
["m",60],["min",60],["h",3600]]);function o(b){return{...b,parse(j){const w=b.parse(j);return w instanceof _.HR?w:[w].filter(Boolean)},format:([j=""])=>j}}function p(b){return(0,M.b9)(b).map(j=>j.trim()).
filter(Boolean)}function C(b){return{...b,isList:true,parse:j=>(0,_.bg)(p(j),w=>b.parse(w)),format:M.Vp}}function B(b){const j=(0,i.Yq)(b);return{...j,parse(w){const k=j.parse(w);const V=c.get(w.toLowerCase());
const K=V!==void 0&&b.includes(V);return k instanceof _.HR&&K?new _.HR(k.reason,V):k}}}function D(b){const j=new Map([...b].map(([w,k])=>[k.join(),w]).reverse());return{...(0,i.Pf)(C(B([...b.keys()])),
w=>w.flatMap(k=>b.get(k)??[])),format(w){const k=[];for(let V=0;V<w.length;){let K=Math.min(w.length,V+P.b.conditions);while(K>V+1&&!j.has(w.slice(V,K).join()))K--;k.push(j.get(w.slice(V,K).join())??`\
(${w[V]??""})`);V=K}return k.join(";")}}}function W(b){return b.replace(/^(\d+)[.,]00?$/,"$1")}function L(b){const j=(0,i.nd)({min:b,max:65535});return o((0,i.Pf)(i.Yj,w=>{const k=j.parse(W(w));return k instanceof
_.HR?k:String(k||"")}))}const T=(0,i.Pf)(i.Yj,b=>/[\r\n]/.test(b)?new _.HR(`${(0,O.TL)(b)} has a line break`):b);const g=(0,i.Pf)(T,M.Su);const E=(0,i.Pf)(T,M.MJ);const u=C(B(["linux","win32","apple"]));
const d=o((0,i.Pf)(i.Yj,b=>{const j=W(b);if(/^0*[1-9]\d{0,8}$/.test(j))return j;const[,w,k=""]=/^(\d+) ?([a-z]+)$/i.exec(j)??[];const V=Number(w)*(e.get(k.toLowerCase())??NaN);const K=V>0&&V<1e9?String(
V):void 0;return new _.HR(`${(0,O.TL)(j)} is not a positive whole number of seconds`,K)}));const A=o((0,i.Pf)(i.Yj,b=>{const j=i.zM.parse(W(b));return j instanceof _.HR?new _.HR(`${(0,O.TL)(b)} is not\
 1 or 0`):i.zM.format(j)}));const U=C((0,i.Pf)(E,b=>/^[A-Za-z_]\w*=/.test(b)?b:new _.HR(`${(0,O.TL)(b)} is not NAME=value, with a name of letters, digits and _`,/^[A-Za-z_]\w* +=/.test(b)?b.replace(/ += */,
"="):void 0)));const Y=(0,i.Pf)(C((0,i.Pf)(i.Yj,s)),b=>b.length>P.b.conditions?new _.HR(`a row may have at most ${P.b.conditions} conditions`):b)}),5913:(function(z,H,t){"use strict";t.d(H,{Ox:function(){
return f},T3:function(){return i},aE:function(){return s},gA:function(){return I},m:function(){return a}});var M=t(8728);var _=t.n(M);var P=t(968);var O=t(578);const I=/^\s*#[\s#]*/;const v=/[^\r\n]*/y;
const y="A quote opens a cell and is never closed.";const l=64;const h=(0,P.x)(c=>new(_()).Parser({delimiter:c,newline:"\n"}));function m(c,e,o){let p=0;return e.map(C=>{const B=c[p]==='"'?C.length+C.
split('"').length+1:C.length;const D=c.indexOf(o,p+B);const W={start:p,end:D<0?c.length:D};p=W.end+1;return W})}function r(c,e,o=0){const p=c.endsWith(" ")?c.trimEnd():c;const{data:C,errors:B,meta:D}=h(
e).parse(p,0,false);if(!p.includes(' "')||o>l)return{data:C,errors:B,meta:D,text:p};const W=m(p,C[0]??[],e).find(({start:T,end:g})=>/^ +"/.test(p.slice(T,g)));if(!W)return{data:C,errors:B,meta:D,text:p};
const L=p.slice(0,W.start)+p.slice(W.start).replace(/^( +)"/,'"$1');return r(L,e,o+1)}function f(c,{start:e,end:o},p){const C=c.slice(e,o);const B=I.exec(C)?.[0].length??0;const{text:D,data:W}=r(C.slice(
B),p);const L=e+B;return m(D,W[0]??[],p).map(T=>({start:L+T.start,end:L+T.end}))}function a(c,e){return _().unparse([[c]],{delimiter:e})}function n(c,e,o,p){v.lastIndex=o;v.test(c);const C=v.lastIndex;
const B=Math.min(c.length,C+(c.startsWith("\r\n",C)?2:1));if(C-e>O.b.rowCharacters){const u=`The row is longer than the limit of ${O.b.rowCharacters} characters.`;return{start:e,end:C,stop:B,cells:[],
isComment:false,fault:u}}const D=c.slice(e,C);const W=I.test(D);const{data:L,errors:T}=r(W?D.replace(I,""):D,p);const g=(L[0]??[]).map(u=>u.trim());if(W||T.length===0&&L.length<=1){return{start:e,end:C,
stop:B,cells:g,isComment:W,fault:void 0}}const E=T[0]?.code==="MissingQuotes"?y:"A quoted cell goes on after its closing quote.";return{start:e,end:C,stop:B,cells:g,isComment:W,fault:E}}function s(c,e,o){
const p=n(c,e,e,o);let C=p;for(let B=1;C.fault===y&&B<O.b.rowLines&&C.stop<c.length;B++){C=n(c,e,C.stop,o)}return C.fault===void 0?C:p}function*i(c,e,o){while(e<c.length){const p=s(c,e,o);yield p;e=p.
stop}}}),1528:(function(z,H,t){"use strict";t.d(H,{$r:function(){return m},Ud:function(){return s},Y2:function(){return l},YL:function(){return h},b9:function(){return c}});var M=t(4923);var _=t(1991);
var P=t(6151);var O=t(3738);var I=t(968);var v=t(3342);var y=t(5324);function l(e,o,p){const C={name:"set_tests_properties",args:p};return(0,_.N)(e,p.length>2?[o,C]:[o])}function h({keywords:e},o){return(e.
get(o)??[]).map(M._n).join(";")}function m({properties:e},o){return e.get(o)??""}function r(e,o){let p=[];const C=new Map([["",p]]);for(const B of e){const D=(0,M._n)(B);if(!o.includes(D))p.push(B);else if(C.
has(D))return new v.HR(`it has ${D} twice`);else C.set(D,p=[])}return C}function f({name:e,args:o},p){const C=o.map(M._n);if(e==="set_tests_properties"){const T=C.slice(2);const g=o.some(E=>!/^["[]/.test(
E)&&E.includes(";"));if(T.length%2===1||g){return new v.HR("its properties are not pairs of a name and a value")}return T.flatMap((E,u)=>u%2===0?[[E,T[u+1]??""]]:[])}const B=C[2]==="APPEND";const[D,W="",
...L]=C.slice(B?3:2);if(D!=="PROPERTY"){return new v.HR(`no column can hold set_property with ${(0,y.TL)(D??"")}`)}return[[W,[...B?[p.get(W)??""].filter(Boolean):[],...L].join(";")]]}function a(e,o){if(e!==
"RUN_SERIAL")return o;return o.replace(/^(?:on|true|yes)$/i,"1").replace(/^(?:off|false|no)$/i,"0")}function n(e,o,p){if(Object.hasOwn(p,e.name))return"it adds more than one test";if(e.name==="if"||e.
name.startsWith("else")){return`a row cannot have ${e.name}() there`}if(!(0,O.R)(e))return`a row cannot have ${e.name}()`;return(0,O.xP)(e).join(" ")===o?void 0:"it sets the properties of another test"}
function s(e,o){const p=e.findIndex(({name:E})=>E!=="if");const[C,...B]=e.slice(p,e.length-p);const D=C&&Object.hasOwn(o,C.name)?o[C.name]:void 0;if(!C||!D)return new v.HR(`a row cannot start with ${e[p]?.
name??"if"}()`);if(e.some(({args:E})=>E.some(M.MV))){return new v.HR("a cell cannot have ${ as plain text")}const W=r(C.args,D);if(W instanceof v.HR)return W;const L=(0,M._n)((W.get("NAME")??W.get(""))?.
shift()??"");const T=new Map;for(const E of[...B,...e.slice(e.length-p).filter(u=>u.name!=="endif")]){const u=E.name==="endif"?"not all of it is under the same conditions":n(E,L,o);const d=u===void 0?
f(E,T):new v.HR(u);if(d instanceof v.HR)return d;for(const[A,U]of d)T.set(A,a(A,U))}const g=e.slice(0,p).map(({args:E})=>(0,P.qn)(E));return{guards:g,command:C.name,name:L,keywords:W,properties:T}}function i(e){
const o=[...e.keywords].filter(([p,C])=>C.length>0||!["","NAME"].includes(p));return new Map([["the command",e.command],["the conditions",e.guards.join("; ")],...o.map(([p,C])=>{const B=p==="COMMAND"?
C.join(" "):h(e,p);return[p?`the argument ${p}`:"the words after the name",B]}),...[...e.properties].map(([p,C])=>[`the property ${p}`,C])])}function c(e,o){const[p,C]=[i(e),i(o)];const B=(0,I.Am)([...p.
keys(),...C.keys()]).find(L=>p.get(L)!==C.get(L));if(B===void 0)return void 0;const[D,W]=[p.get(B),C.get(B)];if(W===void 0)return new v.HR(`no column holds ${B}`);if(D===void 0)return new v.HR(`it lac\
ks ${B}, which its row would write`);return new v.HR(`${B} is ${(0,y.KL)(D)}, where its row would write ${(0,y.KL)(W)}`)}}),4694:(function(z,H,t){"use strict";t.d(H,{$:function(){return v},n:function(){
return y}});var M=t(2869);var _=t(3342);var P=t(351);var O=t(5552);const I=/#[ \t]*cmake-rig[ \t]+dialect:[ \t]*([\w-]*)/i;function v(l){const h=I.exec(l.text);if(!h)return void 0;const m=(0,P.Yq)(O.O9).
parse(h[1]??"");if(!(m instanceof _.HR))return m;return new _.g7([(0,M.z3)("bad-table",m.about("dialect"),l.place(h.index))])}function y({text:l,start:h,lineEnd:m},r){const f=`# cmake-rig dialect: ${r}`;
return I.test(l)?l.replace(I,f):l.slice(0,h)+f+m+l.slice(h)}}),124:(function(z,H,t){"use strict";t.d(H,{D3:function(){return I},ay:function(){return f},uS:function(){return l}});var M=t(2869);var _=t(
3342);var P=t(5324);var O=t(5913);const I=["comment","notes","owner"];const v=[",",";","	"];const y=20;function l(a){return a.toLowerCase().replace(/[\s-]+/g,"_")}function h({columns:a}){return["name",
...a.map(({name:n})=>n),...I]}function m({text:a,start:n},s){let i;let c=0;for(const e of(0,O.T3)(a,n,",")){for(const o of v){const p=(0,O.aE)(a,e.start,o);const C=p.cells.map(l);const B=C.filter(D=>s.
has(D)).length>1||C[0]==="name"&&!!C[1];if(p.fault!==void 0||!B)continue;if(!p.isComment)return[p,o];if(c===0&&C.every(D=>!D||s.has(D))){i=[p,o]}}if(!e.isComment&&e.cells.some(Boolean)&&++c>y)break}return i}
function r(a,n,s,i){const c=n.cells.map(l);const e=(0,O.Ox)(a.text,n,s);return c.flatMap((o,p)=>{const C=i.includes(o);if(!o||I.includes(o)||C&&c.indexOf(o)===p){return[]}const B=C?void 0:(0,P.kp)(o,i);
const D=C?"is there twice":`is not one of ${(0,P.KE)(i)}`;const W=new _.HR(`${(0,P.TL)(n.cells[p]??"")} ${D}`,B);const{start:L=n.start,end:T}=e[p]??{};return(0,M.z3)("bad-table",W.about("Header"),{...a.
place(L,T),replacement:B})})}function f(a,{plain:n,paddle:s}){const i=new Set([...h(n),...h(s)]);const[c,e]=m(a,i)??[];if(!c||!e){const W=/^[\ufeff "]*test_[^,;\t\r\n]*([,;\t])/m.exec(a.text)?.[1]??",";
return{kind:s,delimiter:W,columns:s.requiredColumns,start:-1}}const o=c.cells.map(l);const p=o.map(W=>i.has(W)||!W?W:(0,P.kp)(W,i));const C=p.includes("command")?n:s;const B=r(a,c,e,h(C));const D=C.requiredColumns.
filter(W=>!p.includes(W));if(D.length>0){const W="A table has either a name and a command column, or all ten of Paddle's.";B.push((0,M.z3)("bad-table",`The header lacks ${(0,P.KE)(D)}.`,{...a.place(c.
start),hint:W}))}if(B.length>0)return new _.g7(B);return{kind:C,delimiter:e,columns:o.slice(0,o.findLastIndex(Boolean)+1),start:c.start}}}),1889:(function(z,H,t){"use strict";t.d(H,{Fv:function(){return f},
e5:function(){return r},pb:function(){return l},xB:function(){return m}});var M=t(2869);var _=t(4821);const P=64;function O(a,n,s){const[i,c]=[(0,_.WC)(a,s).items,(0,_.WC)(n,s).items];return i.length===
0||c.length===0||i.some(e=>c.includes(e))}const I=a=>(0,_.WC)(a,"conditions").items;function v(a,n){return I(a).some(s=>[`NOT ${s}`,`NOT (${s})`].some(i=>I(n).includes(i)))}function y(a,n){return O(a,
n,"os")&&O(a,n,"arch")&&!v(a,n)&&!v(n,a)}function l(a,n){return I(a).toSorted().join("\n")===I(n).toSorted().join("\n")}const h=[];class m{first=new Map;all=new Map;has(n){return this.first.has(n)}add(n){
const s=this.first.get(n.name);if(!s){this.first.set(n.name,n);return h}const i=this.all.get(n.name)??[s];const c=i.slice(-P).filter(e=>y(e,n));i.push(n);this.all.set(n.name,i);return c}}function r({name:a},n,s){
return(0,M.z3)("duplicate-test",`${a} is in the table twice, for the same builds.`,{...n,test:a,facts:"",hint:`It is also on line ${s.line??1}. Remove one row, or give them different os, arch or condi\
tions.`})}function f({name:a},n,s){const i=s.file===n.file?"another row":`a row of ${s.file}`;return(0,M.$e)("shared-name",`${a} is also the name of ${i}, and both may be on at once.`,{...n,test:a,facts:"",
hint:`The other is on line ${s.line??1}. Rename one, unless no build has both.`})}}),6477:(function(z,H,t){"use strict";t.d(H,{KU:function(){return f},Mo:function(){return r},Ns:function(){return m},h3:function(){
return h},kp:function(){return g},p7:function(){return C}});var M=t(4923);var _=t(3342);var P=t(5324);var O=t(351);var I=t(2985);var v=t(1528);var y=t(650);var l=t(4821);const h="bash_test_modules";const m="\
py_test_modules";const r="LOCAL_ALL_ARCH";const f="LOCAL_ALL_PLAT";const a="test_runner.py";const n=":${PADDLE_BINARY_DIR}/python";const s="RUN_TYPE=";const i="$<SEMICOLON>";const c=new RegExp(`^(?:${r}\
|\\(([\\w ]+)\\)) AND (?:${f}|\\(([A-Z\\d ]+)\\))$`);const e=["gpu","rocm","xpu","ascend","ascend_cl"];const o=["NIGHTLY","EXCLUSIVE","CINN","DIST","HYBRID","GPUPS","INFER","EXCLUSIVE:NIGHTLY","DIST:N\
IGHTLY"];const p={...I.J0((0,O.Pf)(O.Yj,E=>{if(E===a)return"";if(E.endsWith(".sh")&&!E.includes(";"))return(0,M.MJ)(E);return new _.HR(`${(0,P.TL)(E)} is neither ${a} nor a script ending in .sh`)})),format:([
E=a])=>E};function C(E){const u=(0,v.YL)(E,"ENVS");if(E.command!==h)return{port:void 0,rest:u};const{port:d,rest:A}=(0,y.yY)(u,y.vX);return{port:d===0?void 0:d,rest:A}}function B({guards:E},u){const d=c.
exec(E.at(-1)??"");const A=u.format(d?.[1]?.split(" OR ")??[]);const U=d?.[2]?.replaceAll(" OR ",";")??"";const Y=d&&!(u.parse(A)instanceof _.HR||I.nV.parse(U)instanceof _.HR);return Y?{arch:A,os:U,conditions:(0,
M.Vp)(E.slice(0,-1))}:{conditions:(0,M.Vp)(E)}}function D(E,u){if(E.command===h)return(0,v.YL)(E,"LABELS").replace(s,"");if(u?.dialect==="paddle-2022"&&E.properties.size===0){return(0,l.WC)(u,"run_typ\
e").items[0]??""}return(0,v.$r)(E,"LABELS").replace(s,"")}const W=E=>E.startsWith("PYTHONPATH=");function L(E){const u=E.map(d=>W(d)?d+n:d);return[(0,M.hD)(u.map(d=>d.replaceAll(";",i)).join(";"))]}function T(E){
const u=(0,M.b9)(C(E).rest).map(A=>A.replaceAll(i,";"));const d=A=>W(A)&&A.endsWith(n);return(0,M.Vp)(u.map(A=>d(A)?A.slice(0,-n.length):A))}function g(E){const u=e.map(U=>[U,[`WITH_${U.toUpperCase()}`]]);
const d=I.Cn(new Map([...u,...E.archs]));const A=(U,Y,b)=>({name:U,type:Y,print:b,read:j=>B(j,d)[U]??""});return[A("os",I.nV,U=>[`(${U.map(Y=>Y.toUpperCase()).join(" OR ")})`]),A("arch",d,U=>[`(${U.join(
" OR ")})`]),{name:"timeout",type:I.wR,print:U=>U.map(M.hD),read:U=>(0,v.$r)(U,"TIMEOUT"),mayBeInBlock:U=>/^[\w .-]+$/.test(U)},{name:"run_type",type:I.J0(I.Vm([...o,...E["run-types"]])),print:U=>U.map(
Y=>(0,M.hD)(s+Y)),read:D},{name:"launcher",type:p,print:U=>U.map(M.de),read:U=>(0,v.YL)(U,"START_BASH")},(0,y.PA)(U=>C(U).port),{name:"run_serial",type:I.i2,print:U=>U,read:U=>(0,v.$r)(U,"RUN_SERIAL")},
{name:"envs",type:I.TT,print:L,read:T},A("conditions",I.jA,U=>U)]}}),1161:(function(z,H,t){"use strict";t.d(H,{$P:function(){return h},O:function(){return f},Xw:function(){return a},l3:function(){return m}});
var M=t(4923);var _=t(1991);var P=t(968);var O=t(7033);var I=t(7410);var v=t(214);var y=t(6477);const l=[y.Mo,y.KU].map(n=>new I.fz(`set(${n})`,[{name:"set",args:[n,"ON"]}],{reference:n}));function h(n,s){
const i=[(0,M.de)(n).replace(/\$(?=\w*\{)/g,"\\$&")];const c={folder:n,isToBeCreated:s!==void 0,neededBy:()=>s??[]};return new I.fz(`add_subdirectory(${n})`,[{name:"add_subdirectory",args:i}],c)}function m(n,s){
const{tree:i,folder:c}=s;const e=[];i.list(c).forEach((p,C)=>{if(p==="folder"&&(0,O.mU)(i,c,C))e.push(C)});const o=e.sort(P.n6).flatMap(p=>{const C=(0,v.jf)(c,p);if(s.isExcluded(C))return[];if(i.list(
C).has(O.lh))return h(p);const B=s.testsCreatedIn(C);return B?h(p,B):[]});return{before:l,after:o}}function r(n){const s=n.filter(({name:o})=>o==="add_subdirectory").map(({args:[o=""]})=>(0,M._n)(o).replace(
/^(?:\.|\$\{CMAKE_CURRENT_(?:SOURCE|LIST)_DIR\})\/|\/$/g,""));const i=n.length>1&&s.some(o=>o.includes("${"));const c=i?n.flatMap(({args:o})=>o.map(M._n)):s;const e=n.length===1?l.filter(({name:o})=>o===
`${n[0]?.name??""}(${n[0]?.args[0]??""})`):[];return[...e,...c.filter(o=>!/^\.{0,2}$|\/|\$\{/.test(o)).map(o=>h(o))]}function f(n){if(n.length>1)return void 0;return r(n).find(s=>(0,_.R)(s.calls)===(0,
_.R)(n))}function a(n){return r(n).map(({name:s})=>s)}}),650:(function(z,H,t){"use strict";t.d(H,{M0:function(){return l},PA:function(){return h},Vu:function(){return m},nc:function(){return I},vX:function(){
return O},yY:function(){return y}});var M=t(3342);var _=t(2985);var P=t(4821);const O="PADDLE_DIST_UT_PORT";const I="TEST_PORT";const v="2";function y(r,f){const[a="",n]=new RegExp(`^${f}=(\\d{1,9})(?:\
;|$)`).exec(r)??[];return{port:n===void 0?void 0:Number(n),rest:r.slice(a.length)}}function l(r,f,a){return`"${f}=${a}${r===void 0?'"':`;${r.slice(1)}`}`}function h(r){return{name:"num_port",type:(0,_.
U9)(1),print:()=>["has ports"],read(f,a){if(r(f,a)===void 0)return"";return a&&(0,P.G0)(a)>0?(0,P.WC)(a,"num_port").text:v}}}function m(r,f,a){if((0,P.WC)(r,a).items.length===0)return[];const n=(0,P.WC)(
r,"envs").items.map(i=>i.slice(0,i.indexOf("="))).find(i=>f.test(i));if(n===void 0)return[];const s=new M.HR(`${n} is given here and by ${a}; remove one of them`);return[{column:"envs",failure:s}]}}),
6352:(function(z,H,t){"use strict";t.d(H,{Bi:function(){return f},Qm:function(){return h},cN:function(){return r}});var M=t(2869);var _=t(5324);var P=t(5913);var O=t(124);var I=t(3637);const v="Put th\
e whole cell in quotes, and write each quote inside it twice.";const y="Add the file, correct the cell, or turn the row into a # comment.";function l(a,n){return(0,M.z3)("bad-table",a,{hint:n})}function h({
cells:a,fault:n},s){const{columns:i,delimiter:c,start:e}=s;if(n)return l(n,n.includes("quote")?v:void 0);const o=a.findIndex((B,D)=>B!==""&&!i[D]);if(a.length>=i.length&&o<0)return void 0;const p=e<0?
"a table without a header has":"the header has";const C=`The row has ${(0,_.hS)(a.length,"cell")}, but ${p} ${i.length}.`;if(o<0){const B=i.slice(a.length).filter(D=>D&&!O.D3.includes(D));return B.length>
0?l(C,`It ends before ${(0,_.KE)(B)}.`):void 0}if(a.length<=i.length){return l(`Cell ${o+1} has text, but its column has no header.`)}return l(C,`A cell that holds a ${c==="	"?"tab":`"${c}"`} must be \
in quotes.`)}function m({failure:{suggestion:a}}){return a&&`Did you mean "${a}"?`}function r(a,n,{kind:s,delimiter:i}){const c=s.columns.find(({name:p})=>p===a.column);const e=c&&!n.includes("\n")?(0,
I.C)(c,n):void 0;const o=e&&(0,P.m)(e,i);return(0,M.z3)("bad-cell",`${a.column}: ${a.failure.reason}.`,{hint:m(a),replacement:o})}function f(a){const n=[m(a),y].filter(Boolean).join(" ");return(0,M.z3)(
"missing-file",`${a.column}: ${a.failure.reason}.`,{hint:n})}}),2253:(function(z,H,t){"use strict";t.d(H,{Ie:function(){return P},O$:function(){return I},Pg:function(){return y},fw:function(){return v},
ns:function(){return O}});var M=t(5913);var _=t(4821);function P({codec:l},h,m){if(m==="name")return h.name;const r=(0,_.WC)(h,m);return r.text||(l.kind.columns.find(({name:f})=>f===m)?.type.format([])??
"")}function O({header:l,codec:h},m){const r=f=>!l.columns.includes(f)&&m.some(a=>(0,_.WC)(a,f).text);return[...l.columns,...h.kind.columns.map(({name:f})=>f).filter(r)]}function I(l,h,m,r){const{text:f}=l.
text;const{delimiter:a}=l.header;const n=(0,M.Ox)(f,h,a);const s=Array.from({length:Math.max(r,n.length)},(i,c)=>{const[e,o]=[m.get(c),n[c]];return e===void 0?f.slice(o?.start??0,o?.end??0):(0,M.m)(e,
a)});return f.slice(h.start,n[0]?.start??h.start)+s.join(a)}function v(l,h,m,r,f=O(l,[m])){const a=new Map(r.map(n=>[f.indexOf(n),P(l,m,n)]));return I(l,l.recordOf(h),a,f.length)}function y(l,h,m){const{
delimiter:r}=l.header;return m.map(f=>(0,M.m)(P(l,h,f),r)).join(r)}}),3637:(function(z,H,t){"use strict";t.d(H,{C:function(){return y},k:function(){return v}});var M=t(4923);var _=t(3342);var P=t(2985);
var O=t(4821);const I=new _.HR("it is blank, but every test needs one");function v(l,h){const{kind:m,dialect:r}=l;const f=h.indexOf("name");const a=h.flatMap((n,s)=>{const i=l.parsers.get(n);return i?
{column:n,index:s,parse:i}:[]});return(n,s)=>{const i=n[f]??"";const c=i===""?I:m.nameType.parse(i);let e=c instanceof _.HR?[{column:"name",failure:c}]:[];const o={};for(const{column:B,index:D,parse:W}of a){
const L=n[D]??"";if(L==="")continue;const T=W(L);if(T instanceof _.HR)e.push({column:B,failure:T});o[B]=T instanceof _.HR?l.faultyCell(B,L):T}const p=m.unusedColumn(o);if(p!==void 0){o[p]=O.Z4;if(e.length>
0)e=e.filter(({column:B})=>B!==p)}const C={name:i,cells:o,dialect:r,offset:s};for(const B of m.faultsOf(C))e.push(B);return{test:C,faults:e}}}function y({type:l},h){const m=(f,a)=>{const n=l.parse(a);
return n instanceof _.HR?n.suggestion??f:f};const r=l.isList?(0,M.Vp)((0,P.AQ)(h).map(f=>m(f,(0,M.Vp)([f])))):m(h,h);return r===h||l.parse(r)instanceof _.HR?void 0:r}}),8940:(function(z,H,t){"use stri\
ct";t.d(H,{B:function(){return l},w:function(){return m}});var M=t(2260);var _=t(3738);var P=t(968);var O=t(7033);var I=t(214);var v=t(1161);var y=t(2253);function l(r){return"table"in r.source}function h(r,f){
for(const a of(0,M.G)(f)){const n=r.files.goneFileOf(a);if(n!==void 0)return{test:(0,_.bI)(a),file:n}}return void 0}function m(r,f,a){const{tree:n}=f.project;const{file:s,folder:i,outputFile:c,codec:e,
problems:o,tests:p}=r;const C=T=>{const g=a.isSelected((0,I.jf)(T,O.BL))?f.get((0,I.jf)(T,O.BL)):void 0;return g?.outputFile===(0,I.jf)(T,O.lh)?g.tests.map(({name:E})=>E):void 0};const{before:B,after:D}=e.
kind.supportFor(p,{tree:n,folder:i,isExcluded:a.isExcluded,testsCreatedIn:C});const W=new Set([...r.faulty].map(({name:T})=>T));const L=(0,P.RZ)(()=>{const T=[...n.list(i)].filter(([g,E])=>E!=="file"&&
!(0,O.mU)(n,i,g));return new Set(T.map(([g])=>(0,v.$P)(g).name))});return{table:r,file:s,outputFile:c,codec:e,problems:o,items:[...B,...p,...D],placeOf:(T,g)=>r.placeOf(T,g),hasFault:T=>W.has(T),isCommentedOut:({
name:T})=>r.switchedOff().has(T),tolerates:T=>L().has(T),goneFileIn:T=>h(r,T),spell:(T,g,E)=>E.includes("dialect")?void 0:(0,y.fw)(r,T,g,E)}}}),2492:(function(z,H,t){"use strict";t.d(H,{c:function(){return be}});
var M=t(968);var _=t(2869);var P=t(3342);var O=t(578);var I=t(1254);var v=t(214);var y=t(1991);var l=t(3738);var h=t(1528);var m=t(4821);;const r=/_PORT=([1-9]\d{0,8})/;const f=2e3;function a(S){const{
type:R}=S;return(0,M.x)($=>{const x=$===""?[]:R.parse($);if(x instanceof P.HR)return x;return x.length===0?m.Z4:{text:R.format(x),items:x,args:S.print(x)}})}function n(S,R){if(S===R)return true;return(0,
m.nl)(S)||(0,m.nl)(R)?S.text===R.text:S.args.join("\n")===R.args.join("\n")}class s{kind;dialect;noun="row";blankLineBetween=false;parsers;constructor(R,$){this.kind=R;this.dialect=$;this.parsers=new Map(
R.columns.map(x=>[x.name,a(x)]))}keyOf({name:R}){return R}callsOf(R){return this.kind.callsOf(R)}print(R){return this.kind.print(R)}withPortAt(R,$,x){if((0,m.G0)(R)===0)return R;const G=r.exec($.slice(
x,x+f))?.[1];return G===void 0?R:{...R,port:Number(G)}}keysIn(R){return[...R.filter(l.rD).map(l.bI),...this.kind.supportNamesIn(R)]}keysUsedIn(R){return R.flatMap(l.xP)}mayRepeat(){return false}read(R,$){
const x=this.kind.readSupport(R);if(x)return x;const G=this.define(R);if(G instanceof P.HR)return G;const J=this.readCells(G,$(G.name));if(J instanceof P.HR)return J;const X=this.compare(J,R,G);if(!X)
return J;const tt=this.otherDialects().map(at=>({...J,dialect:at}));return tt.find(at=>!this.compare(at,R,G))??X}differences(R,$){const x=[];for(const{name:G}of this.kind.columns){const[J,X]=[(0,m.WC)(
R,G),(0,m.WC)($,G)];if(n(J,X))continue;const tt=G==="num_port"&&R.port!==void 0?`from port ${R.port}`:J.text;x.push({field:G,from:tt,to:X.text})}if(R.dialect!==$.dialect){x.push({field:"dialect",from:R.
dialect??"",to:$.dialect??""})}return x}withField(R,$,x){if($==="dialect")return{...R,dialect:x.dialect};return{...R,cells:{...R.cells,[$]:(0,m.WC)(x,$)}}}styleHint(R,$){const x=this.otherDialects().find(
G=>this.writesAlike({...R,dialect:G},$));return x&&`The block is in the ${x} dialect. To keep that form, run \`cmake-rig import\`, or set "dialect: ${x}" in cmake-rig.yml.`}otherDialects(){return this.
kind.dialects.filter(R=>R!==this.dialect)}writesAlike(R,$){return(0,y.R)(this.callsOf({...R,port:$.port}))===(0,y.R)(this.callsOf($))}faultyCell(R,$){const x=$.replace(/[^\w .-]/g,"_");const G=this.kind.
columns.find(({name:J})=>J===R)?.print([x])??[];return{text:$,items:[],args:G}}define(R){const $=(0,h.Ud)(R,this.kind.commands);return $ instanceof P.HR?$:this.kind.simplify($)}readCells(R,$){const x=this.
kind.nameType.parse(R.name);if(x instanceof P.HR)return new P.HR(`as a name, ${x.reason}`);const G={};for(const J of this.kind.columns){const X=J.read(R,$);const tt=this.parsers.get(J.name)?.(X)??m.Z4;
if(!(tt instanceof P.HR))G[J.name]=tt;else if(J.mayBeInBlock?.(X))G[J.name]=this.faultyCell(J.name,X);else return new P.HR(`in the ${J.name} column, ${tt.reason}`)}return{name:x,cells:G,dialect:this.dialect,
offset:-1,port:this.kind.portOf(R,$)}}compare(R,$,x){const G=this.callsOf(R);if((0,y.R)(G)===(0,y.R)($))return void 0;const J=this.define(G);return J instanceof P.HR?J:(0,h.b9)(x,J)}}var i=t(4694);var c=t(
124);var e=t(6151);;const o=80;const p=3;const C=3;const B=S=>({text:"",lines:1,end:S});function D(S,R,{text:$,lines:x,end:G}){return{text:S.text+R+$,lines:S.lines+x-1,end:G}}function W(S,R,{text:$,lines:x,
end:G}){return{text:`${S.text}
${" ".repeat(R)}${$}`,lines:S.lines+x,end:G}}function L(S,R){return{text:R,lines:1,end:S+R.replace(/[\udc00-\udfff]/g,"").length}}function T(S,R,$){return $?D(S,"",L(S.end,")")):W(S,R,L(R,")"))}const g=S=>(R,$)=>{
const x=L(R,S);return x.end<=o||$==="forced"?x:void 0};function E(S,R,$){const x=(G,J,X)=>{let tt;for(const[at,Rt]of S.entries()){const lt=at===S.length-1?X:0;const Mt=tt&&J==="filled"&&Rt(tt.end+1,J,
lt);if(tt&&Mt&&Mt.lines<=$&&Mt.end+X<=o){tt=D(tt," ",Mt)}else{const gt=Rt(G,J,lt);if(!gt)return void 0;tt=tt?W(tt,G,gt):gt}}return tt??B(G)};return(G,J,X)=>{const tt=S.length<=R&&x(G,"filled",X);if(tt&&
tt.lines<=p)return tt;if(J==="filled")return void 0;const at=x(G,"stacked",X);return at??(J==="forced"?x(G,J,X):void 0)}}const u=S=>E(S,6,p);const d=S=>E(S,2,2);const A=(S,R)=>($,x,G)=>{const J=L($,S);
const X=x==="forced"&&S==="PROPERTIES";const tt=R(J.end+1,X?"stacked":x,G);if(tt)return D(J," ",tt);const at=X&&R($+e.BH.length,x,G);return at?W(J,$+e.BH.length,at):void 0};const U=(S,R)=>($,x,G)=>{const J=L(
$,"(");const X=at=>{const Rt=S($+1,at,0);const lt=Rt?void 0:S($,at,0);const Mt=Rt?D(J,"",Rt):lt&&W(J,$,lt);const gt=at!=="forced"||R;const yt=Mt&&T(Mt,$,gt&&Mt.end+G<o);return yt&&(yt.lines<=p||at==="\
forced")?yt:void 0};const tt=X("filled")??(x==="filled"?void 0:X("stacked"));return tt??(x==="forced"?X(x):void 0)};function Y(S){const R=[];for(let $="";$!==void 0&&$!==")";){const x=[];const G=[];let J=S.
next().value;for(;J!==void 0&&!/^(?:AND|OR|\))$/.test(J);J=S.next().value){if(J!=="(")G.push(g(J));else if(G.length>0)G.push(U(Y(S),true));else x.push(U(Y(S),false))}if(G.length>0)x.push(u(G));for(const X of $?
[A($,d(x))]:x)R.push(X);$=J}return d(R)}function b(S){let R=0;for(const $ of S){R+=Number($==="(")-Number($===")");if(R<0||R>C)return false}return R===0}function j({name:S,args:R}){if(S==="if"){return b(
R)?Y(R.values()):g((0,e.qn)(R))}const $=R.map(g);if(S!=="set_tests_properties"||R[1]!=="PROPERTIES")return u($);return d([u($.slice(0,1)),A("PROPERTIES",u($.slice(2)))])}function w(S,R){const $=j(S);const x=e.
BH.repeat(R);const G=L(0,`${x}${S.name}(`);const J=S.name.length<=3;const X=$(G.end,J?"forced":"filled",1);const tt=x.length+e.BH.length;const at=X&&(J||X.lines<=2&&X.end<o)?D(G,"",X):W(G,tt,$(tt,"for\
ced",1)??L(tt,(0,e.qn)(S.args)));return T(at,x.length,at.end<o).text}const k=(0,M.x)(S=>(0,M.x)(R=>w(S,R)));function V(S){let R=0;const $=S.map(x=>{if(x.name==="endif")R--;const G=x.name==="if"?R++:R;
return x.usual===void 0?w(x,G):k(x)(G)});return $.join("\n")}var K=t(351);var N=t(7033);var Q=t(5552);var F=t(650);var Z=t(6477);var ft=t(1161);var q=t(6760);var et=t(4923);var rt=t(5324);;const nt=50;
function mt(S,R){const $=S.list(R);let x=0;const G=lt=>{const Mt=$.get(lt);return Mt==="file"||Mt==="link"&&S.hasFile((0,v.jf)(R,lt))};const J=(lt,Mt)=>{if(++x>nt)return void 0;return(0,rt.kp)(lt,[...$.
keys()].filter(gt=>gt.endsWith(Mt)))};const X=(0,M.x)(lt=>{if(lt.includes("$")||q.posix.isAbsolute(lt))return true;return lt.includes("/")?S.hasFile(q.posix.join(R,lt)):G(lt)});const tt=(lt,Mt)=>G(`${lt}\
.py`)||Mt!==void 0&&G(`${lt}.sh`);function at({name:lt,cells:Mt}){const gt=Mt.launcher?.items[0];const yt=[];if(!tt(lt,gt)){const Wt=gt?`${lt}.py or ${lt}.sh`:`${lt}.py`;const qt=J(`${lt}.py`,".py")?.
slice(0,-".py".length);yt.push({column:"name",failure:new P.HR(`there is no ${Wt} beside the table`,qt)})}if(gt&&!X(gt)){yt.push({column:"launcher",failure:new P.HR(`there is no script ${(0,rt.TL)(gt)}`,
J(gt,".sh"))})}return yt}function Rt({name:lt,args:Mt}){if(lt!==Z.Ns&&lt!==Z.h3)return void 0;const gt=Mt.map(et._n);const yt=lt===Z.h3?gt[gt.indexOf("START_BASH")+1]:void 0;if(yt&&q.posix.basename(yt).
startsWith("test_")){return X(yt)?void 0:yt}const Wt=gt[gt.indexOf("MODULES")+1]??"";if(!/^test_[\w+-]+$/.test(Wt)||tt(Wt,yt))return void 0;const qt=gt.flatMap(Ht=>/(?:^|;)PYTHONPATH=([^;]*)/.exec(Ht)?.[1]?.
split(":")??[]);const ye=qt.filter(Ht=>Ht!=="${PADDLE_BINARY_DIR}/python");return ye.some(Ht=>X(`${Ht||"."}/${Wt}.py`))?void 0:`${Wt}.py`}return{faultsOf:at,goneFileOf:Rt}};const pt=(0,K.wC)(/^test_\w[\w.+-]*$/,
"test_ followed by letters, digits and _ . + -");const dt=new RegExp(`^${F.vX}$`);const ct=`${Z.Mo} AND ${Z.KU}`;const Pt={[Z.Ns]:["MODULES","ENVS","DEPS","SERIAL"],[Z.h3]:["START_BASH","TIMEOUT","LAB\
ELS","ENVS","DEPS","SERIAL"]};function bt(S,R){const{timeout:$=m.Z4,run_type:x=m.Z4,envs:G=m.Z4}=S.cells;const J=[S.name,"START_BASH",R];if(S.dialect==="paddle"&&$!==m.Z4)J.push("TIMEOUT",...$.args);if(x!==
m.Z4)J.push("LABELS",...x.args);J.push("ENVS",(0,F.M0)(G.args[0],F.vX,(0,m.ZY)(S)));return{name:Z.h3,args:J}}function ut({name:S,cells:R}){const $=R.envs?.args[0];const x=$===void 0?[S,"MODULES",S]:[S,
"MODULES",S,"ENVS",$];return{name:Z.Ns,args:x}}function it(S){const{os:R,arch:$,timeout:x,run_type:G,launcher:J,run_serial:X,conditions:tt=m.Z4}=S.cells;const at=x?.args[0];const Rt=X?.args[0];const lt=G?.
args[0];const Mt=J?.args[0];const gt=[S.name,"PROPERTIES"];if(at)gt.push("TIMEOUT",at);if(Rt)gt.push("RUN_SERIAL",Rt);if(lt&&!Mt&&(S.dialect==="paddle"||gt.length>2)){gt.push("LABELS",lt)}const yt=`${$?.
args[0]??Z.Mo} AND ${R?.args[0]??Z.KU}`;const Wt=Mt?bt(S,Mt):ut(S);return(0,h.Y2)([...tt.args,yt],Wt,gt)}function ht(S){if(!S.cells.launcher?.items[0])return[];const R=(0,F.Vu)(S,dt,"num_port");if((0,
m.WC)(S,"run_type").text===""){R.push({column:"run_type",failure:new P.HR("it is blank, but a shell row needs one")})}return R}function vt(S){const R=(0,Z.kp)(S);return{outputName:N.lh,nameType:pt,columns:R,
requiredColumns:["name",...R.map(({name:$})=>$)],dialects:Q.O9,unusedColumn:({launcher:$})=>$?.text?void 0:"num_port",faultsOf:ht,filesIn:mt,callsOf:it,print:V,commands:Pt,simplify:$=>({...$,guards:$.
guards.filter(x=>x!==ct)}),portOf:$=>(0,Z.p7)($).port,supportFor:ft.l3,readSupport:ft.O,supportNamesIn:ft.Xw}}var ot=t(7410);var _t=t(3515);var Et=t(2985);var Ot=t(8376);;const Lt=["NAME","COMMAND","C\
ONFIGURATIONS","WORKING_DIRECTORY","COMMAND_EXPAND_LISTS"];function At(S){if(Lt.includes(S))return`"$<1:${S}>"`;return S.includes("$")?(0,et.hD)(S):(0,et.de)(S)}function $t(S){const R=(0,et._n)(S);const $=/^\$<1:(\w+)>$/.
exec(R)?.[1]??"";return Lt.includes($)?$:R}function St(S){if((0,et.DZ)(S))return[S];if(/^"|^\[=*\[/.test(S))return[At($t(S))];if(/^(?:\$\{\w+\})+$/.test(S))return[S];return(0,et.b9)($t(S)).filter(Boolean).
map(At)}function Bt(S){const R=Et.TN.parse(S);const $=R instanceof P.HR?R:(0,Ot.yM)(R);if($ instanceof P.HR)return $;const x=$.map(tt=>tt.text);const[G=""]=x;if(G==="")return new P.HR("its first word \
is empty");if(/^\w+=/.test(G))return new P.HR(`${(0,rt.TL)(G)} belongs in the envs column`);const J=x.find(tt=>/^[“‘„]\S*$/.test(tt));if(J)return new P.HR(`${(0,rt.TL)(J)} starts with a typograp\
hic quote; use ' or "`);const X=(0,P.bg)(x,et.Su);if(X instanceof P.HR)return X;return $.map(tt=>!tt.isQuoted&&(0,et.DZ)(tt.text)?tt.text:At(tt.text))}function Ct(S){if((0,et.DZ)(S))return S;const R=$t(
S);const $=Ot.CH.parse(R);const x=!(0,et.DZ)(R)&&!($ instanceof P.HR)&&$[0]===R;return x?R:(0,Ot.ZL)(R)}const It={...Ot.CH,isList:false,parse:Bt,format:S=>S.map(Ct).join(" ")};;const Tt="CMAKE_RIG_GPU\
_LAUNCHER";const Dt=`\${${Tt}}`;const Ut=`
[ -n "$CTEST_RESOURCE_GROUP_COUNT" ] || exec "$@"
reserved_of() {
  set -f
  IFS=', ' visible=, mask= group=0
  for device in $1; do
    case $visible in *",$device,"*) ;; *) visible=$visible$device, ;; esac
  done
  set -- \${visible#,}
  while [ "$group" -lt "$CTEST_RESOURCE_GROUP_COUNT" ]; do
    eval "id=\\\${CTEST_RESOURCE_GROUP_\${group}_GPUS#id:}"
    id=\${id%%,*}
    [ "$visible" = ,all, ] || eval "id=\\\${$((id + 1)):--1}"
    mask=$mask\${mask:+,}$id group=$((group + 1))
  done
  printf %s "$mask"
}
export CUDA_VISIBLE_DEVICES="$(reserved_of "\${CUDA_VISIBLE_DEVICES-all}")"
[ -z "\${HIP_VISIBLE_DEVICES+set}" ] || HIP_VISIBLE_DEVICES=$(reserved_of "$HIP_VISIBLE_DEVICES")
exec "$@"
`;const xt=`set(${Tt})`;const Kt=["sh","-c",`"${Dt}exit 127"`,"sh"];const Nt="the GPU launcher";function wt(S){const R=[{name:"set",args:[Tt,`[=[${Ut}]=]`]}];return new ot.fz(xt,R,{reference:Dt,neededBy:S})}
function jt(S){const R=S.length===1&&S[0]?.name==="set"&&S[0].args[0]===Tt;return R?new ot.fz(xt,S,{reference:Dt}):void 0}function kt([S="",R="",...$]){const x=`$<TARGET_EXISTS:${R}>`;const G=`"$<${x}\
:$<TARGET_FILE:${R}>>$<$<NOT:${x}>:${R}>"`;return[S,...Kt,/^[\w.+-]+(?:::[\w.+-]+)*$/.test(R)?G:R,...$]}function fe(S){if(!Kt.every((x,G)=>S[G]===x))return void 0;const[R="",...$]=S.slice(Kt.length);return[
/^\$<\$<TARGET_EXISTS:([^>]+)>/.exec((0,et._n)(R))?.[1]??R,...$]};const ee=["ATTACHED_FILES","ATTACHED_FILES_ON_FAIL","COST","DEPENDS","DISABLED","ENVIRONMENT","ENVIRONMENT_MODIFICATION","FAIL_REGULAR\
_EXPRESSION","FIXTURES_CLEANUP","FIXTURES_REQUIRED","FIXTURES_SETUP","GENERATED_RESOURCE_SPEC_FILE","LABELS","MEASUREMENT","PASS_REGULAR_EXPRESSION","PROCESSORS","PROCESSOR_AFFINITY","REQUIRED_FILES",
"RESOURCE_GROUPS","RESOURCE_LOCK","RUN_SERIAL","SKIP_REGULAR_EXPRESSION","SKIP_RETURN_CODE","TIMEOUT","TIMEOUT_AFTER_MATCH","TIMEOUT_SIGNAL_GRACE_PERIOD","TIMEOUT_SIGNAL_NAME","WILL_FAIL","WORKING_DIR\
ECTORY"];const Ft=S=>S.split("=",1).join("");const ne=S=>S.slice(Ft(S).length+1);function ce(S,R){if(!S.includes("=")){return new P.HR(`${(0,rt.TL)(S)} is not NAME=value; write a semicolon inside a va\
lue as \\;`)}const $=Ft(S).trim().toUpperCase();const x=ne(S).trim();const G=R.get($);if(G)return new P.HR(`${$} belongs in the ${G} column`);if(ee.includes($))return`${$}=${x}`;const J=(0,rt.kp)($,ee);
return new P.HR(`${(0,rt.TL)($)} is not a property of a CTest test`,J&&`${J}=${x}`)}function le(S){return(0,K.Pf)((0,Et.c3)((0,K.Pf)(Et.B4,R=>ce(R,S))),R=>(0,M.Am)(R.map(Ft)).length===R.length?R.toSorted(
M.n6):new P.HR("a property is there twice; join its values with \\;"))}function de(S){return S.flatMap(R=>[Ft(R),(0,et.hD)(ne(R))])};const Zt=new Map([["linux",'CMAKE_SYSTEM_NAME STREQUAL "Linux"'],["\
win32","WIN32"],["apple","APPLE"]]);function se(S){const{cuda:R,rocm:$}=(0,_t.Jb)(S);return new Map([...Object.entries({cuda:R,rocm:$,gpu:[...R,...$]}),...S.archs])}function zt(S,R,$,x){return{name:S,
part:"properties",property:R,type:$,print:G=>[R,x((0,et.Vp)(G))],read:G=>(0,h.$r)(G,R)}}const re=S=>S;function Jt(S,R){const $=(0,h.$r)(S,"ENVIRONMENT");const x=(0,F.yY)($,F.nc);const G=R&&(0,m.G0)(R)===
0&&(0,m.WC)(R,"envs").text.startsWith(`${F.nc}=`);return G||!x.port?{port:void 0,rest:$}:x}function he(S){const R=[...Zt.keys()];return S.split(" OR ").map($=>R.find(x=>Zt.get(x)===$)??"?").join(";")}
function me(S,R,$){const x=[...S.guards];const G=(tt,at,Rt)=>{const lt=x.at(-1);if(lt===void 0)return"";const Mt=R&&(0,m.WC)(R,"conditions").items.includes(lt)&&(0,m.WC)(R,tt).args[0]!==lt;if(Mt||at.parse(
Rt(lt))instanceof P.HR)return"";return Rt(x.pop()??"")};const J=G("arch",$,tt=>$.format(tt.split(" OR ")));const X=G("os",Et.nV,he);return{arch:J,os:X,conditions:(0,et.Vp)(x)}}function pe(S){const R=Et.
Cn(se(S));const $=(X,tt,at)=>({name:X,part:"guards",type:tt,print:at,read:(Rt,lt)=>me(Rt,lt,R)[X]??""});const x=[{name:"command",part:"arguments",type:It,print:X=>["COMMAND",...X],combine:(X,tt)=>(0,m.
WC)(tt,"gpus").items.length>0?kt(X):X,read:X=>It.format(X.keywords.get("COMMAND")??[])},$("conditions",Et.jA,X=>X),$("os",Et.nV,X=>[X.map(tt=>Zt.get(tt)).join(" OR ")]),$("arch",R,X=>[X.join(" OR ")]),
zt("timeout","TIMEOUT",Et.wR,re),zt("labels","LABELS",Et.c3(Et.Aw),et.hD),{...(0,F.PA)((X,tt)=>Jt(X,tt).port),part:void 0},{...zt("envs","ENVIRONMENT",Et.TT,et.hD),combine:(X,tt)=>(0,m.G0)(tt)>0?["ENV\
IRONMENT",(0,F.M0)(X[1],F.nc,(0,m.ZY)(tt))]:X,read:(X,tt)=>Jt(X,tt).rest},{name:"gpus",part:"properties",type:Et.U9(0),print:([X=""])=>["RESOURCE_GROUPS",`"${X},gpus:1"`],read:X=>X.keywords.has(Nt)?(0,
h.$r)(X,"RESOURCE_GROUPS").replace(/,gpus:1$/,""):""},zt("run_serial","RUN_SERIAL",Et.i2,re),{name:"working_directory",part:"arguments",property:"WORKING_DIRECTORY",type:Et.J0(Et.B4),print:([X=""])=>[
"WORKING_DIRECTORY",At(X)],read:X=>(0,h.$r)(X,"WORKING_DIRECTORY")}];const G=new Map(x.flatMap(X=>X.property?[[X.property,X.name]]:[]));const J={name:"properties",part:"properties",type:le(G),print:de,
read(X){const tt=at=>G.has(at)||at==="RESOURCE_GROUPS"&&X.keywords.has(Nt);return(0,et.Vp)([...X.properties].filter(([at])=>!tt(at)).map(at=>at.join("=")))}};return[...x,J]};const Ee=(0,K.wC)(/^(?!(?:PROPERTIES|DIRECTORY|NAME|COMMAND(?:_EXPAND_LISTS)?|CONFIGURATIONS|WORKING_DIRECTORY)$)[\w.+:/=,@\u00c0-\u1fff\u3040-\ud7ff-]+$/,
"a name of letters, digits and _ . + - : / = , @ that is no keyword of add_test");const _e=new RegExp(`^${F.nc}$`);const ge=/^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES$/;const oe="the warning about undefined \
arch variables";const ie="Tests that have an arch are off";function Oe(S){const R=(0,M.Am)([...se(S).values()].flat());const $=R.map(J=>`NOT DEFINED ${J}`).join(" AND ");const x=`${ie}, as none of the\
se is defined: ${R.join(", ")}`;const G={name:"message",args:["WARNING",(0,et.hD)(x)]};return new ot.fz(oe,(0,y.N)([$],[G]))}function ae(S){const R=S.length===3&&S[1]?.args[1]?.startsWith(`"${ie}`);return R?
new ot.fz(oe,S):jt(S)}function Re(S,R){const $={guards:[],arguments:["NAME",R.name],properties:[R.name,"PROPERTIES"]};for(const x of S){const{args:G}=(0,m.WC)(R,x.name);if(x.part){for(const J of x.combine?.(
G,R)??G)$[x.part].push(J)}}return(0,h.Y2)($.guards,{name:"add_test",args:$.arguments},$.properties)}function Me({name:S},R,$){return S==="add_test"?Lt.includes(R):S==="set_tests_properties"&&$>0&&$%2===
0}function ve(S){const R=new Map(S.keywords);const $=new Map(S.properties);const x=R.size===1?R.get(""):void 0;if(x&&!x.some(at=>at.includes("$<"))){R.set("COMMAND",x).delete("")}const G=R.get("COMMAN\
D")??[];const J=fe(G);if(J)R.set(Nt,[]);R.set("COMMAND",(J??G).flatMap(St));const[X,tt]=R.get("WORKING_DIRECTORY")??[];if(X!==void 0&&tt===void 0){R.delete("WORKING_DIRECTORY");if(!$.has("WORKING_DIRE\
CTORY"))$.set("WORKING_DIRECTORY",$t(X))}return{...S,keywords:R,properties:$}}function Te(S){const R=[...(0,F.Vu)(S,_e,"num_port"),...(0,F.Vu)(S,ge,"gpus")];if((0,m.WC)(S,"command").text===""){R.push(
{column:"command",failure:new P.HR("it is blank, but every test needs one")})}if((0,m.WC)(S,"gpus").text&&(0,m.WC)(S,"properties").args.includes("RESOURCE_GROUPS")){R.push({column:"properties",failure:new P.
HR("RESOURCE_GROUPS is given here and by gpus; remove one of them")})}return R}function Pe(S){const R=pe(S);return{outputName:N.p,nameType:Ee,columns:R,requiredColumns:["name","command"],dialects:[void 0],
unusedColumn:()=>void 0,faultsOf:Te,filesIn:()=>({faultsOf:()=>[],goneFileOf:()=>void 0}),callsOf:$=>Re(R,$),print:$=>(0,e.BC)($,Me),commands:{add_test:Lt},simplify:ve,portOf:($,x)=>Jt($,x).port,supportFor($){
const x=X=>$.filter(tt=>(0,m.WC)(tt,X).items.length>0);const G=x("gpus");const J=[...x("arch").length>0?[Oe(S)]:[],...G.length>0?[wt(()=>G.map(({name:X})=>X))]:[]];return{before:J,after:[]}},readSupport:ae,
supportNamesIn:$=>[ae($)?.name??[]].flat()}}var Gt=t(5913);var Yt=t(1889);var Qt=t(6352);var Ce=t(3637);;class De{text;header;codec;tests=[];faulty=new Set;switchedOff=(0,M.RZ)(()=>new Map(this.comments.
flatMap(R=>this.parseComment(R))));names=new Yt.xB;problems=[];files;parseRow;nameIndex;comments=[];constructor(R,$,x,G){this.text=$;this.header=x;this.codec=G;this.files=x.kind.filesIn(R,this.folder);
this.parseRow=(0,Ce.k)(G,x.columns);this.nameIndex=x.columns.indexOf("name");for(const J of this.records()){if(this.isRow(J))this.addRow(J);else if(this.isComment(J))this.comments.push(J);if(this.tests.
length>O.b.tableRows)break}}get file(){return this.text.file}get folder(){return q.posix.dirname(this.file)}get outputFile(){return(0,v.jf)(this.folder,this.header.kind.outputName)}records(){return(0,
Gt.T3)(this.text.text,this.text.start,this.header.delimiter)}recordOf({offset:R}){return(0,Gt.aE)(this.text.text,R,this.header.delimiter)}isHeader({start:R,cells:$}){if($[this.nameIndex]?.toLowerCase()!==
"name")return false;const{columns:x}=this.header;return R===this.header.start||x.every((G,J)=>(0,c.uS)($[J]??"")===G)}isRow(R){const{start:$,cells:x,fault:G}=R;if(this.isComment(R))return false;if(G!==
void 0)return true;if($<this.header.start)return x.filter(Boolean).length>1;return x.some(Boolean)&&!this.isHeader(R)}placeOf(R,$="name"){const{text:x}=this.text;const{columns:G,delimiter:J}=this.header;
const X=(0,Gt.Ox)(x,this.recordOf(R),J);const{start:tt=R.offset,end:at=tt}=X[G.indexOf($)]??X[this.nameIndex]??{};const Rt=x.slice(tt,at);const lt=tt+Rt.length-Rt.trimStart().length;return this.text.place(
lt,lt+Rt.trim().length)}isComment({start:R,end:$,cells:x,isComment:G}){if(x[this.nameIndex]?.startsWith("#"))return true;if(!G&&!x[0]?.startsWith("#"))return false;const J=c.D3.includes(this.header.columns[0]??
"");return!(J&&/^[\s"]*#\d/.test(this.text.text.slice(R,$)))}parseComment({cells:R,start:$}){const x=R[this.nameIndex]?.replace(Gt.gA,"");return x?[[x,this.parseRow(R.with(this.nameIndex,x),$).test]]:
[]}addRow(R){const $=(0,Qt.Qm)(R,this.header);const{test:x,faults:G}=this.parseRow(R.cells,R.start);this.tests.push(x);if($){this.addFault(x,{...$,...this.text.place(R.start)});return}const J=!G.some(
({column:at})=>at==="name"||at==="launcher");const X=J?this.files.faultsOf(x):[];if(G.length+X.length===0){this.checkName(x);return}const tt=({column:at})=>R.cells[this.header.columns.indexOf(at)]??"";
for(const at of[...G,...X]){const Rt=X.includes(at)?(0,Qt.Bi)(at):(0,Qt.cN)(at,tt(at),this.header);this.addFault(x,{...Rt,...this.placeOf(x,at.column),facts:`${at.column} ${tt(at)}`})}}addFault(R,$){this.
faulty.add(R);this.problems.push({...$,test:R.name||void 0})}checkName(R){const $=this.names.add(R);const x=$.find(G=>(0,Yt.pb)(R,G));if(x)this.addFault(R,(0,Yt.e5)(R,this.placeOf(R),this.placeOf(x)));else if($[0]){
this.problems.push((0,Yt.Fv)(R,this.placeOf(R),this.placeOf($[0])))}}};function Xt(S,R,$,x){return new P.g7([(0,_.z3)("bad-table",$,{...S.place(R),hint:x})])}class be{project;read=(0,M.x)(R=>this.readTable(
R));kinds;codecFor=(0,M.x)(R=>new s(R?this.kinds.paddle:this.kinds.plain,R));constructor(R){this.project=R;this.kinds={plain:Pe(R.config),paddle:vt(R.config)}}get(R){const $=this.project.tree.hasFile(
R)?this.read(R):void 0;return $ instanceof P.HR?void 0:$}readTable(R){const{tree:$,config:x,dialects:G}=this.project;const J=(0,v.o$)($,R,O.b.sourceBytes,"bad-table");if(J instanceof P.HR)return J;if(!/\S/.
test(J.text)){return Xt(J,J.start,"The table is empty.","Give it at least its header.")}const X=(0,I.Af)(J.text);if(X>=0){return Xt(J,X,"The table has a merge conflict.","Resolve it here. Generate the\
n merges the output.")}const tt=(0,c.ay)(J,this.kinds);if(tt instanceof P.HR)return tt;const at=tt.kind===this.kinds.paddle?G?.get(R)??(0,i.$)(J)??x.dialect:void 0;if(at instanceof P.HR)return at;const Rt=new De(
$,J,tt,this.codecFor(at));const lt=Rt.tests[O.b.tableRows];if(!lt)return Rt;return Xt(J,lt.offset,`The table has more than the limit of ${O.b.tableRows} rows.`,"Split it.")}}}),4821:(function(z,H,t){"\
use strict";t.d(H,{G0:function(){return O},WC:function(){return P},Z4:function(){return M},ZY:function(){return I},nl:function(){return _}});const M={text:"",items:[],args:[]};function _({text:v,items:y}){
return v!==""&&y.length===0}function P(v,y){return v.cells[y]??M}function O({cells:v}){const y=v.num_port?.items;return y?.length?Number(y[0]):0}function I(v){return O(v)===0?"0":String(v.port??"<port\
>")}}),2613:(function(z){"use strict";z.exports=require("assert")}),5317:(function(z){"use strict";z.exports=require("child_process")}),4434:(function(z){"use strict";z.exports=require("events")}),9896:(function(z){
"use strict";z.exports=require("fs")}),3339:(function(z){"use strict";z.exports=require("module")}),1421:(function(z){"use strict";z.exports=require("node:child_process")}),3024:(function(z){"use stri\
ct";z.exports=require("node:fs")}),8161:(function(z){"use strict";z.exports=require("node:os")}),6760:(function(z){"use strict";z.exports=require("node:path")}),481:(function(z){"use strict";z.exports=
require("node:readline")}),7975:(function(z){"use strict";z.exports=require("node:util")}),857:(function(z){"use strict";z.exports=require("os")}),6928:(function(z){"use strict";z.exports=require("pat\
h")}),2203:(function(z){"use strict";z.exports=require("stream")}),3193:(function(z){"use strict";z.exports=require("string_decoder")}),3557:(function(z){"use strict";z.exports=require("timers")}),7016:(function(z){
"use strict";z.exports=require("url")})};var Vt={};function st(z){var H=Vt[z];if(H!==void 0){return H.exports}var t=Vt[z]={exports:{}};var M=true;try{te[z].call(t.exports,t,t.exports,st);M=false}finally{
if(M)delete Vt[z]}return t.exports}st.m=te;if(typeof st!=="undefined")st.ab=__dirname+"/";!(function(){st.n=function(z){var H=z&&z.__esModule?function(){return z["default"]}:function(){return z};st.d(
H,{a:H});return H}})();!(function(){var z=Object.getPrototypeOf?function(t){return Object.getPrototypeOf(t)}:function(t){return t.__proto__};var H;st.t=function(t,M){if(M&1)t=this(t);if(M&8)return t;if(typeof t===
"object"&&t){if(M&4&&t.__esModule)return t;if(M&16&&typeof t.then==="function")return t}var _=Object.create(null);st.r(_);var P={};H=H||[null,z({}),z([]),z(z)];for(var O=M&2&&t;typeof O=="object"&&!~H.
indexOf(O);O=z(O)){Object.getOwnPropertyNames(O).forEach(function(I){P[I]=function(){return t[I]}})}P["default"]=function(){return t};st.d(_,P);return _}})();!(function(){st.d=function(z,H){for(var t in H){
if(st.o(H,t)&&!st.o(z,t)){Object.defineProperty(z,t,{enumerable:true,get:H[t]})}}}})();!(function(){st.f={};st.e=function(z){return Promise.all(Object.keys(st.f).reduce(function(H,t){st.f[t](z,H);return H},
[]))}})();!(function(){st.u=function(z){return""+z+".index.js"}})();!(function(){st.o=function(z,H){return Object.prototype.hasOwnProperty.call(z,H)}})();!(function(){st.r=function(z){if(typeof Symbol!==
"undefined"&&Symbol.toStringTag){Object.defineProperty(z,Symbol.toStringTag,{value:"Module"})}Object.defineProperty(z,"__esModule",{value:true})}})();!(function(){var z={792:1};var H=function(t){var M=t.
modules,_=t.ids,P=t.runtime;for(var O in M){if(st.o(M,O)){st.m[O]=M[O]}}if(P)P(st);for(var I=0;I<_.length;I++)z[_[I]]=1};st.f.require=function(t,M){if(!z[t]){if(true){H(require("./"+st.u(t)))}else z[t]=
1}}})();var ue={};!(function(){"use strict";var z=st(6760);var H=st.n(z);;var t={"rE":"1.0.0"};var M=st(2869);var _=st(3342);var P=st(351);var O=st(4768);var I=st(8850);var v=st(4206);var y=st(7975);var l=st(
5324);var h=st(4903);var m=st(578);var r=st(5552);;const f={format:(0,h.uK)((0,P.Yq)(["text","json","patch"]),"text","How to print the result."),verbose:(0,h.uK)(P.zM,false,"Cut nothing short, and sho\
w what env resolved.")};const a={"fail-on-write":(0,h.uK)(P.zM,false,"Exit with 1 after writing a file, as a hook should.")};const n={runners:(0,h.uK)(P.Yj,"[]","JSON: runs-on values, or objects with \
runs-on, container and cmake-args."),shards:(0,h.uK)((0,P.nd)({min:1,max:m.b.shards}),1,"How many shards each runner gets.")};const s={...r.yy,...f,...a,...n};const{paths:i,base:c,"only-new":e}=r.pn;const o={
...r.T8,...f};const p={check:{description:"Report invalid rows and outputs that are out of date. Writes nothing.",operands:"[PATH...]",options:{...r.pn,...o}},generate:{description:"Write the CMake of\
 tables and manifests.",operands:"[PATH...]",options:{...r.pn,...a,...o}},import:{description:"Make tables say what their hand-edited outputs say.",operands:"[PATH...]",options:{paths:i,base:c,"only-n\
ew":e,...o}},env:{description:"Print the GPU environment as shell text, or run a command in it.",operands:"[-- COMMAND...]",options:{...r.Br,...o}},test:{description:"Run CTest across the visible GPUs\
, whole or one shard of it.",operands:"",options:{...r.w3,...r.Br,...o}},options:{description:"List FlyDSL's typed options and the project's own.",operands:"",options:{options:r.Br.options,...o}},matrix:{
description:"Print a workflow's jobs, runners by shards, as JSON.",operands:"",options:n}};const C=Object.keys(p);;function B(K,N,Q){const F=(0,l.kp)(N,Object.keys(p[Q].options));const Z=new _.HR(`it \
is not a flag of ${Q}`,F&&`--${F}`);return(0,M.z3)("bad-usage",Z.about(K),{hint:`See cmake-rig ${Q} --help.`})}function D(K,N){const Q=[];for(const F of K){const Z=N.get(/^--(.+)/.exec(Q.at(-1)??"")?.[1]??
"")?.type===P.zM;if(Z&&/^(?:true|false)$/.test(F)&&!Q.includes("--")){Q.push(`${Q.pop()??""}=${F}`)}else Q.push(F)}return Q}function W(K,N){const{operands:Q}=p[K];const F=new Map(Object.entries(p[K].options));
const Z=Object.fromEntries([...F].map(([dt,{type:ct}])=>[dt,{type:ct===P.zM?"boolean":"string"}]));const{tokens:ft}=(0,y.parseArgs)({args:D(N,F),options:Z,strict:false,tokens:true});const q=new Map;const et=[];
const rt=[];const nt=(dt,ct)=>{const Pt=F.get(dt)?.type.isList?q.get(dt):void 0;q.set(dt,Pt===void 0?ct:`${Pt}
${ct}`)};let mt=false;for(const dt of ft){if(dt.kind==="option-terminator")mt=true;else if(dt.kind==="option"){const ct=F.get(dt.name)?.type;const Pt=!dt.inlineValue&&dt.name!=="ctest-args"&&dt.value?.
startsWith("--");const bt=Pt?void 0:dt.value??(ct===P.zM?"true":void 0);if(!ct){rt.push(B(dt.rawName,dt.name,K));break}else if(bt===void 0){rt.push((0,M.z3)("bad-usage",`${dt.rawName} needs a value.`))}else
nt(dt.name,bt)}else if(Q==="[PATH...]")nt("paths",dt.value);else if(Q&&mt)et.push(dt.value);else{const ct=Q?"Put -- before a command to run.":void 0;rt.push((0,M.z3)("bad-usage",`${K} does not take ${(0,
l.TL)(dt.value)}.`,{hint:ct}))}}const pt=(0,h.Tt)(s,dt=>q.get(dt),dt=>`--${dt}`);if(pt.values.format==="patch"&&Q!=="[PATH...]"){rt.push((0,M.z3)("bad-usage",`--format: ${K} changes no file, so it has\
 no patch.`))}return{flags:pt.values,command:et,problems:[...rt,...pt.problems]}};function L([K,N]){const Q=N.type===P.zM;const F=Q?"":(0,h.VC)(N);const Z=[...N.type.label.startsWith("lines")?["May be\
 repeated."]:[],...F?[`Default: ${F}.`]:[]];const ft=Q?"":` <${N.type.label.replace("lines of ","")}>`;return`  --${K}${ft}
      ${[N.description,...Z].join(" ")}
`}function T(K){const{description:N,operands:Q,options:F}=p[K];const Z=`Usage: cmake-rig ${K} [FLAG...] ${Q}`.trimEnd();return`${Z}

${N}

${Object.entries(F).map(L).join("")}`}function g(){const K=C.map(N=>`  ${N.padEnd(10)}${p[N].description}
`);return`Usage: cmake-rig COMMAND [FLAG...]

${K.join("")}
"cmake-rig COMMAND --help" lists a command's flags.
Without a command, Paddle's flags work: -f TABLE..., -d FOLDER..., -o true, -i.
Exit status: 0 done, 1 findings, 2 wrong usage or config, 3 a bug.
`}var E=st(7033);;const u=new Map([["-f","--files"],["-d","--dirpaths"],["-i","--ignore-cmake-dirs"],["-o","--only-check-changed"]]);function d(K){const[N=""]=K.split("=",1);return u.get(N)??[...u.values()].
find(Q=>Q===N)}function A(K){return K[0]?.startsWith("-")===true&&K.some(N=>d(N))}function U(K){const N=new Map;const Q=[];let F=Q;for(const nt of K){const mt=d(nt);if(mt){N.set(mt,F=N.get(mt)??[]);if(nt.
includes("="))F.push(nt.slice(nt.indexOf("=")+1))}else(F=nt.startsWith("-")?Q:F).push(nt)}const Z=N.get("--files")??[];const ft=Z.find(nt=>H().basename(nt)!==E.BL);if(ft!==void 0){return new _.HR(`-f \
takes files named ${E.BL}, not ${(0,l.TL)(ft)}`)}const q=[...Z.map(nt=>H().dirname(nt)),...N.get("--dirpaths")??[]];if(q.length===0)return new _.HR("name a table with -f or a folder with -d");const et=N.
get("--only-check-changed");const rt=et?P.zM.parse(et.join(" ")||"true"):false;if(rt instanceof _.HR)return new _.HR(`after -o, ${rt.reason}`);return[rt?"check":"generate",...Q,"--",...q]}var Y=st(692);
;async function b(K,N,Q,F){const Z=await(0,v.z6)(K);const ft=Q?(0,v.cM)(K,Z):Z.report;if(F&&N.format==="text"){const et=Q?ft.written.map(rt=>rt.path):ft.stale;for(const rt of et){process.stdout.write(
`modified/new: ${H().join(K.root,rt)}
`)}}const q=await(0,Y.Y_)(ft,N);return q||Number(N["fail-on-write"]&&ft.written.length>0)}async function j(K,N,Q){const{flags:F,command:Z,problems:ft}=N;const q=ft.length>0?new _.g7(ft):await(0,O.U8)(
F);if(q instanceof _.HR){return(0,Y.Y_)((0,I.EI)({diagnostics:q.findings}),F)}switch(K){case"check":case"generate":return b(q,F,K==="generate",Q);case"import":return(0,Y.Y_)(await(await st.e(629).then(
st.bind(st,4629))).importTables(q),F);case"env":return(await Promise.all([st.e(477),st.e(969)]).then(st.bind(st,969))).runEnv(q,F,Z);case"options":return(await st.e(776).then(st.bind(st,776))).listOptions(
q,F);case"matrix":return(await st.e(732).then(st.bind(st,7732))).printMatrix(F);case"test":return(await Promise.all([st.e(6),st.e(260),st.e(247),st.e(477),st.e(369)]).then(st.bind(st,8369))).runTest(q,
F)}}async function w(K){const N=[(0,M.z3)("bad-usage",K,{hint:"See cmake-rig --help."})];await(0,Y.x3)((0,I.EI)({diagnostics:N}),W("check",[]).flags,process.stderr);return 2}function k(K){const N=K.includes(
"--")?K.slice(0,K.indexOf("--")):K;return N.includes("--help")||N.includes("-h")}async function V(K){const N=A(K);const Q=N?U(K):K;if(Q instanceof _.HR)return w(Q.about("Paddle's flags"));const[F,...Z]=Q;
if(F===void 0){process.stderr.write(g());return 2}if(F==="--version"||F==="help"||k([F])){process.stdout.write(F==="--version"?`${t.rE}
`:g());return 0}const ft=(0,P.Yq)(C).parse(F);if(ft instanceof _.HR)return w(ft.about("Command"));if(!k(Z))return j(ft,W(ft,Z),N);process.stdout.write(T(ft));return 0};for(const K of[process.stdout,process.
stderr]){K.on("error",N=>{if(N.code!=="EPIPE")throw N})}V(process.argv.slice(2)).then(K=>process.exitCode=K,K=>{console.error("cmake-rig has met a bug of its own. Please report it with this text:\n",K);
process.exitCode=3})})();module.exports=ue})();
